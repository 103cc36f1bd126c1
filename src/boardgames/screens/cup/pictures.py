"""How a cup's players and games are drawn, on each of its screens."""

from typing import Final

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.screens.cup.playing import contest_of
from boardgames.screens.library.thumbnails import card_of
from boardgames.storage.matches.cup import Fixture, Standing
from boardgames.storage.store import Store
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import Point

SEAT_COLOURS: Final = ((255, 116, 106), (104, 178, 255), (132, 217, 96), (255, 221, 102))
MEDALS: Final = (theme.GOLD, (200, 208, 222), (214, 150, 98), theme.MUTED)


def host_of(store: Store) -> GameInfo | None:
    """The game with the minigames, whose controls the players need."""
    return next((game for game in store.catalog.values() if game.contests), None)


def draw_player(store: Store, canvas: Canvas, centre: Point, size: int, standing: Standing) -> None:
    """As they look in the minigames."""
    host = host_of(store)
    if host and host.contest_sprites:
        canvas.sprite(host.contest_sprites[standing.seat - 1], centre, size)
    else:
        canvas.disc(centre, size * 0.45, SEAT_COLOURS[standing.seat - 1])
        canvas.icon("person" if standing.player.is_person else "robot", centre, size * 0.55, theme.INK)


def draw_fixture(store: Store, canvas: Canvas, rect: Rect, fixture: Fixture) -> None:
    if contest := contest_of(store, fixture):
        canvas.sprite(contest.sprite, rect.center, min(rect.size))
    else:
        game = store.catalog.get(fixture.game)
        canvas.place(sprites.cover(card_of(game) if game else "ui/card", rect.size, canvas.px(7)), rect)
