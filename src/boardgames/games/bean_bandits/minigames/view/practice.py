"""Any minigame, against anyone, with nothing at stake."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from msgspec.structs import replace
from pygame import Rect

from boardgames.engine.catalog import GameInfo
from boardgames.engine.level import HUMAN
from boardgames.engine.players import LADDER
from boardgames.engine.rng import Rng, fresh_seed
from boardgames.engine.seat_names import name_at
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.minigames.entrants import Entrant
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.minigames.view.podium import PodiumScene
from boardgames.games.bean_bandits.minigames.view.scene import MinigameScene
from boardgames.games.bean_bandits.minigames.view.scenery import paint_light, paint_wall
from boardgames.games.bean_bandits.view.dungeon.board_art import bandit_art
from boardgames.storage.settings import Settings, Setup
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.widgets.buttons import Action, button, stepper
from boardgames.ui.widgets.name_picker import NamePicker
from boardgames.ui.widgets.page import Page

_NOBODY: Final = ""
_PLAYERS: Final = {HUMAN: "Person", **{bot: bot.title() for bot in LADDER[1:]}, _NOBODY: "Nobody"}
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
        self.accent, self.music_of = game.accent, game.id
        self._game = game

    def enter(self) -> None:
        """The table is the one that Play remembers. Any other bot than these three plays as the normal one."""
        usual = (HUMAN, "normal", "normal", "normal")
        wanted = self.app.store.settings.setups.get(self._game.id, Setup()).players
        wanted = wanted if _FEWEST <= len(wanted) <= len(usual) else usual
        self._players = dict.fromkeys(range(1, len(usual) + 1), _NOBODY)
        for seat, player in enumerate(wanted, start=1):
            self._players[seat] = (player if player in _PLAYERS else "normal") if player else usual[seat - 1]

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

        for name, rect in zip(KINDS, (cell for half in rows(room, 2, gap) for cell in four(half)), strict=True):
            self._draw_minigame(canvas, rect, name)
        for seat, rect in zip(self._players, four(seats), strict=True):
            self._draw_seat(canvas, rect, seat)

    def _draw_minigame(self, canvas: Canvas, rect: Rect, name: str) -> None:
        kind = KINDS[name]
        canvas.panel(rect)
        room = inset(rect, canvas.px(12))
        play = Action("Play", partial(self._play, name), "play", primary=True, key=name)
        button(canvas, cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), canvas.px(8)), play)
        canvas.text(kind.title, cut_top(room, canvas.px(40)), theme.TITLE)
        emblem = cut_left(room, min(room.h, room.w * 2 // 5), canvas.px(12))
        canvas.glow(emblem.center, emblem.w * 1.3, self.accent, 0.3)
        canvas.sprite(kind.sprite, emblem.center, emblem.w)
        canvas.paragraph(kind.goal, room, colour=theme.MUTED, middle=True)

    def _draw_seat(self, canvas: Canvas, rect: Rect, seat: int) -> None:
        player = self._players[seat]
        canvas.panel(rect)
        room = inset(rect, canvas.px(12))
        chooser = cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), canvas.px(4))
        canvas.sprite(bandit_art(seat), cut_left(room, room.h, canvas.px(8)).center, room.h, grey=player == _NOBODY)
        if player == HUMAN:
            pick = Action("Name", lambda: self.app.push(NamePicker(seat)), "edit", icon_only=True, key=("Name", seat))
            button(canvas, cut_right(inset(room, 0, canvas.px(6)), canvas.px(44)), pick)
            room.w -= canvas.px(48)
        elif player != _NOBODY:
            canvas.icon("robot", cut_right(room, canvas.px(40)).center, canvas.px(24), theme.MUTED)
        canvas.text(self._name(seat), room, theme.HEADING, GAME.colour_of(seat))
        stepper(canvas, chooser, f"Seat {seat}", _PLAYERS[player], partial(self._change_player, seat))

    def _name(self, seat: int) -> str:
        chosen = name_at(self.app.store.settings.player_names, seat)
        return (self._players[seat] == HUMAN and chosen) or self._game.seat_names[seat - 1]

    def _change_player(self, seat: int, way: int) -> None:
        """As in a game, the seats fill from the first."""
        may_be_empty = seat > _FEWEST and not self._players.get(seat + 1)
        choices = [player for player in _PLAYERS if player != _NOBODY or may_be_empty]
        self._players[seat] = choices[(choices.index(self._players[seat]) + way) % len(choices)]
        self._players |= {earlier: self._players[earlier] or "normal" for earlier in range(1, seat)}
        players = tuple(filter(None, self._players.values()))

        def remembered(old: Settings) -> Settings:
            setup = replace(old.setups.get(self._game.id, Setup()), players=players)
            return replace(old, setups={**old.setups, self._game.id: setup})

        self.app.store.edit_settings(remembered)

    def _play(self, name: str) -> None:
        entrants = [Entrant(seat, self._name(seat), player) for seat, player in self._players.items() if player]
        self.app.push(PracticeGame(name, entrants))
