"""The lists of unfinished and of finished games."""

import time
from dataclasses import replace
from functools import partial

from pygame import Rect

from boardgames.engine.hosting.options import NETWORK_OPTION, seats_here
from boardgames.engine.level import HUMAN
from boardgames.engine.seat_names import names_in
from boardgames.engine.wording import counted, listed
from boardgames.screens.library.level_actions import export_action
from boardgames.screens.library.thumbnails import card_of
from boardgames.screens.match.opening import open_save
from boardgames.screens.menus.your_games import YourGames
from boardgames.storage.matches.saves import SavedGame
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, inset, rows
from boardgames.ui.widgets.buttons import Action, button
from boardgames.ui.widgets.dialog import Dialog
from boardgames.ui.widgets.scroller import Scroller


class SavedGames(YourGames):
    tab = "Saved games"
    when_empty = "No unfinished games."
    lists_finished = False

    def __init__(self) -> None:
        super().__init__()
        self._scroller = Scroller()

    def resume(self) -> None:
        self._listing = self.app.store.saves.listing
        self._listing.look()
        self._take_saves()

    def _take_saves(self) -> None:
        self._known, self._is_looking = self._listing.known, self._listing.is_looking
        self.saves = [saved for saved in self._known if (saved.winners is not None) == self.lists_finished]

    def update(self, seconds: float) -> None:
        if self._known is not self._listing.known or self._is_looking != self._listing.is_looking:
            self._take_saves()
            self.app.redraw()

    def progress(self, saved: SavedGame) -> str:
        return f"Round {saved.round}"

    def opener(self, saved: SavedGame) -> Action:
        resume = partial(self.app.navigator.open_file, saved.path)
        return Action("Continue", resume, "play", primary=True, key=("Continue", saved.path))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        height, gap = canvas.px(76), canvas.px(theme.GAP)
        if not self.saves:
            canvas.text(
                "Looking through your games…" if self._is_looking else self.when_empty,
                self.body,
                colour=theme.MUTED,
                align="centre",
            )
        with self._scroller.showing(canvas, self.body, len(self.saves) * (height + gap)) as content:
            step = height + gap
            first = max(0, (self.body.top - content.top) // step - 2)  # Two out of sight, for the keys to go on to.
            for index, saved in enumerate(self.saves[first : first + self.body.h // step + 6], start=first):
                self._draw_row(canvas, content.move_to(y=content.y + index * step, h=height), saved)

    def _draw_row(self, canvas: Canvas, rect: Rect, saved: SavedGame) -> None:
        game, gap = self.app.store.catalog[saved.game_id], canvas.px(theme.GAP)
        canvas.accent = game.accent
        canvas.box(rect, theme.PANEL, canvas.px(12), border=theme.BORDER)
        room = inset(rect, gap)
        art = cut_left(room, room.h, canvas.px(14))
        canvas.place(sprites.cover(card_of(game), art.size, gap), art)
        room = inset(room, 0, gap)
        delete, export = cut_right(room, room.h, gap), cut_right(room, room.h, gap)
        resume = cut_right(room, canvas.px(136), gap)
        title, details = rows(room, 2)
        canvas.text(f"{game.title}: {saved.level_name}", title, theme.LABEL)
        bots = ", ".join(dict.fromkeys(player for player in saved.players if player != HUMAN))
        people = saved.players.count(HUMAN)
        players = f"against {bots}" if people == 1 else counted(people, "person", "people") if people else "bots only"
        if all(names := names_in(saved.options, len(saved.players))):
            players = listed(names)
        when = time.strftime("%d %b %Y, %H:%M", time.localtime(min(saved.played, time.time())))
        canvas.text(f"{self.progress(saved)} · {players} · {when}", details, theme.SMALL, theme.MUTED)
        button(canvas, resume, self.opener(saved))
        button(canvas, export, replace(export_action(self.app, saved.path), icon_only=True))
        ask = partial(self._ask_to_delete, saved)
        button(canvas, delete, Action("Delete", ask, "trash", icon_only=True, key=("Delete", saved.path)))

    def _ask_to_delete(self, saved: SavedGame) -> None:
        def delete() -> None:
            self.app.store.saves.delete(saved.path)
            self.resume()

        message = f"{saved.level_name}. {self.progress(saved)}. This cannot be undone."
        self.app.push(Dialog("Delete this game?", message, Action("Delete", delete, "trash", primary=True)))


class Replays(SavedGames):
    tab = "Replays"
    when_empty = "Every game that you finish is kept here."
    lists_finished = True

    def progress(self, saved: SavedGame) -> str:
        seat_names, winners = self.app.store.catalog[saved.game_id].seat_names, saved.winners or ()
        names = [own or usual for own, usual in zip(names_in(saved.options, len(seat_names)), seat_names, strict=True)]
        people = [seat for seat, player in enumerate(saved.players, start=1) if player == HUMAN]
        if NETWORK_OPTION in saved.options:
            people = seats_here(saved.options, len(saved.players))
        if not winners:
            verdict = "Drawn"
        elif len(people) == 1:
            verdict = "Won" if people[0] in winners else "Lost"
        else:
            verdict = listed([name for seat, name in enumerate(names, start=1) if seat in winners]) + " won"
        return f"{verdict} in round {saved.round}"

    def opener(self, saved: SavedGame) -> Action:
        return Action("Watch", partial(self._watch, saved), "replay", primary=True, key=("Watch", saved.path))

    def _watch(self, saved: SavedGame) -> None:
        from boardgames.screens.menus.replays import watch  # The lists open sooner without the game's scene.

        app = self.app
        open_save(app, saved.path, lambda match, _: watch(app, match, app.store.library.folder_of(match.source)))
