"""Any minigame, against anyone, with nothing at stake."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.engine.level import HUMAN
from boardgames.engine.rng import Rng, fresh_seed
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.minigames.view.podium import PodiumScene
from boardgames.games.bean_bandits.minigames.view.scene import MinigameScene
from boardgames.games.bean_bandits.minigames.view.scenery import paint_light, paint_wall
from boardgames.games.bean_bandits.view.dungeon.board_art import bandit_art
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, inset, rows
from boardgames.ui.widgets.buttons import Action, button, stepper
from boardgames.ui.widgets.page import Page

_NOBODY: Final = ""
_PLAYERS: Final = {HUMAN: "Person", "easy": "Easy", "normal": "Normal", "hard": "Hard", _NOBODY: "Nobody"}
_FEWEST: Final = 2


class PracticeGame(MinigameScene):
    def __init__(self, name: str, entrants: Sequence[Entrant]) -> None:
        super().__init__(name, entrants, Rng(fresh_seed()))

    def podium(self) -> PodiumScene:
        ranking, results = self.game.ranking(), self.game.results()
        return PodiumScene(self.name, self.entrants, ranking, results, on_continue=self.close, on_again=self._again)

    def _again(self) -> None:
        self.close()
        self.app.push(PracticeGame(self.name, self.entrants))


class PracticeScene(Page):
    title = "Practise minigames"

    def __init__(self, game: GameInfo) -> None:
        super().__init__()
        self.accent = game.accent
        self._game = game
        self._players = {1: HUMAN, 2: "normal", 3: "normal", 4: "easy"}

    def paint(self, canvas: Canvas) -> None:
        paint_wall(canvas, canvas.rect)
        paint_light(canvas, inset(self.body, self.body.w // 6, self.body.h // 6))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        gap, storeys = canvas.px(theme.MARGIN), 1 if canvas.wide else 2
        room = inset(self.body, 0, max(0, self.body.h - canvas.px(660 * storeys)) // 2)
        seats = cut_bottom(room, canvas.px(128) * storeys, gap)

        def four(rect: Rect) -> list[Rect]:
            return [cell for row in rows(rect, storeys, gap) for cell in columns(row, 4 // storeys, gap)]

        for name, rect in zip(KINDS, four(room), strict=True):
            self._draw_minigame(canvas, rect, name)
        for seat, rect in zip(self._players, four(seats), strict=True):
            self._draw_seat(canvas, rect, seat)

    def _draw_minigame(self, canvas: Canvas, rect: Rect, name: str) -> None:
        kind = KINDS[name]
        canvas.panel(rect)
        room = inset(rect, canvas.px(16))
        play = Action("Play", partial(self._play, name), "play", primary=True, key=name)
        button(canvas, cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), canvas.px(8)), play)
        canvas.paragraph(kind.goal, cut_bottom(room, canvas.px(54)), colour=theme.MUTED, align="centre")
        canvas.text(kind.title, cut_bottom(room, canvas.px(50)), theme.TITLE, align="centre")
        canvas.glow(room.center, min(room.size) * 1.15, self.accent, 0.3)
        canvas.sprite(kind.sprite, room.center, min(room.size) * 0.82)

    def _draw_seat(self, canvas: Canvas, rect: Rect, seat: int) -> None:
        player = self._players[seat]
        canvas.panel(rect)
        room = inset(rect, canvas.px(12))
        chooser = cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), canvas.px(4))
        canvas.sprite(bandit_art(seat), cut_left(room, room.h, canvas.px(8)).center, room.h, grey=player == _NOBODY)
        if player != _NOBODY:
            icon = "person" if player == HUMAN else "robot"
            canvas.icon(icon, cut_right(room, canvas.px(40)).center, canvas.px(24), theme.MUTED)
        canvas.text(self._name(seat), room, theme.HEADING, GAME.colour_of(seat))
        stepper(canvas, chooser, f"Seat {seat}", _PLAYERS[player], partial(self._change_player, seat))

    def _name(self, seat: int) -> str:
        chosen = dict(enumerate(self.app.store.settings.player_names, start=1))
        return (self._players[seat] == HUMAN and chosen.get(seat, "").strip()) or self._game.seat_names[seat - 1]

    def _change_player(self, seat: int, way: int) -> None:
        choices = [player for player in _PLAYERS if player != _NOBODY or seat > _FEWEST]
        self._players[seat] = choices[(choices.index(self._players[seat]) + way) % len(choices)]

    def _play(self, name: str) -> None:
        entrants = [Entrant(seat, self._name(seat), player) for seat, player in self._players.items() if player]
        self.app.push(PracticeGame(name, entrants))
