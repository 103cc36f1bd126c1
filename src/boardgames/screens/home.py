"""The first screen: a card for each game, which is its one button, and what the games share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from pygame import Rect

from boardgames.engine.catalog import GameInfo, Lazy
from boardgames.engine.wording import counted
from boardgames.screens.home_layout import home_layout
from boardgames.storage.files import json_files
from boardgames.storage.matches.puzzle_book import today
from boardgames.storage.matches.save_list import SavedGame
from boardgames.ui.controls import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, tiles
from boardgames.ui.scene import Scene
from boardgames.ui.widgets.buttons import Action, button, focus_ring, leading_icon
from boardgames.ui.widgets.dialog import Dialog

if TYPE_CHECKING:  # Most players have no use for it.
    from boardgames.net.visits import Visit


class _NotSaved(Dialog):
    def __init__(self, cause: str, give_up: Callable[[], None], try_again: Callable[[], None]) -> None:
        message = f"{cause}. Put that right and try again, or your latest moves and changes will be lost."
        again = Action("Try again", try_again, "save", primary=True, default=True)
        super().__init__("Not everything is saved", message, Action("Quit anyway", give_up, "quit"), again)


class Home(Scene):
    def __init__(self) -> None:
        super().__init__()
        self._offered: set[Path] = set()
        self._page = 0
        self._has_begun = False

    def enter(self) -> None:
        self._listing = self.app.store.saves.listing
        self.app.every_frame.append(self._look_on)

    def resume(self) -> None:
        self._listing.look()
        self._has_statistics = any((self.app.store.folder / name).exists() for name in ("statistics.json", "dice.json"))
        self._take_saves()
        self._visits: list[Visit] = []
        if (self.app.store.folder / "visits.json").exists():
            from boardgames.net.visits import Visits

            self._visits = Visits(self.app.store).under_way
        self._drafts = json_files(self.app.store.drafts_folder)

    def _look_on(self, seconds: float) -> None:
        """Beneath other screens too, so that many saves and results are read by the time that one needs them."""
        store = self.app.store
        if self.app.frames_drawn and not self._has_begun:
            self._has_begun = True
            if store.has_long_statistics:
                Thread(target=lambda: store.statistics, name="statistics").start()
        self._listing.look_on()
        (self.app.wakers.add if self._listing.is_looking else self.app.wakers.discard)(self)

    def _take_saves(self) -> None:
        self._known = self._listing.known
        self._latest: dict[str, SavedGame] = {}
        for saved in self._known:
            if saved.winners is None and saved.game_id not in self._latest:
                self._latest[saved.game_id] = saved
                if len(self._latest) == len(self.app.store.catalog):
                    break

    def update(self, seconds: float) -> None:
        if self._known is not self._listing.known:
            self._take_saves()
            self.app.redraw()
        if unoffered := [path for path in self._drafts if path not in self._offered]:
            from boardgames.screens.editor.drafts import offer

            self._offered.add(unoffered[0])
            offer(self.app, unoffered[0])

    def ask_to_quit(self) -> None:
        writer = self.app.store.writer
        writer.flush()
        if not writer.failing:
            self.app.quit()
        elif not isinstance(self.app.scene, _NotSaved):
            self.app.push(_NotSaved(writer.cause, self.app.quit, self.ask_to_quit))

    def layout(self, canvas: Canvas) -> None:
        self._layout = home_layout(canvas.rect.size, tuple(self.app.store.catalog.values()), self._page)

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        width = min(canvas.text_width("Boardgames", theme.BANNER), self._layout.title.w - canvas.px(300))
        logo = self._layout.title.h if canvas.wide else canvas.px(60)
        room = centred((logo + canvas.px(16) + width, logo), self._layout.title.center)
        canvas.sprite("ui/logo", cut_left(room, logo, canvas.px(14)).center, logo)
        canvas.text("Boardgames", room, theme.BANNER)
        for card in self._layout.cards:
            canvas.panel(card.rect)
            canvas.text(card.game.title, card.title, theme.HEADING, card.game.accent)

    def draw(self, canvas: Canvas) -> None:
        for card in self._layout.cards:
            canvas.accent = card.game.accent
            self._draw_card(canvas, card.game, card.rect, card.words.copy())
        canvas.accent = self.accent
        self._draw_footer(canvas)
        self._draw_corners(canvas)
        for card in self._layout.cards:  # Last, to give it time.
            canvas.place(card.cover.picture, card.art)

    def _draw_card(self, canvas: Canvas, game: GameInfo, card: Rect, room: Rect) -> None:
        way_back = self._way_back(game)
        show = partial(self._open, "menus.game_menu:GameMenu", game)
        touch = canvas.declare(Control(game.title, card, show, ("Play", game.id)))
        if touch.hover:
            canvas.box(card, None, canvas.px(theme.RADIUS), border=game.accent, width=canvas.px(3), alpha=touch.hover)
        focus_ring(canvas, card, touch, theme.RADIUS)
        line = cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT))
        sign = cut_right(line, canvas.px(38), canvas.px(theme.GAP))
        icon, fill, ink = ("menu", theme.RAISED, theme.TEXT) if way_back else ("play", game.accent, theme.INK)
        canvas.disc(sign.center, sign.w / 2, theme.mix(fill, theme.WHITE, round(touch.hover * 4) * 0.05))
        canvas.icon(icon, sign.center, sign.w / 2, ink)
        if way_back:
            canvas.paragraph(way_back[0], room, theme.SMALL, theme.MUTED)
            button(canvas, line, way_back[1])
            return
        if game.players_label:
            leading_icon(canvas, line, "person", theme.MUTED, size=14, gap=5)
            canvas.text(game.players_label, line, theme.SMALL, theme.MUTED)
        canvas.paragraph(game.blurb, room, theme.SMALL)

    def _way_back(self, game: GameInfo) -> tuple[str, Action] | None:
        """To the game that was left last, with a line that says which."""
        saved = self._latest.get(game.id)
        visit = next((visit for visit in self._visits if visit.game == game.id), None)
        if visit and not (saved and saved.played > visit.joined):
            rejoin = partial(self.app.navigator.rejoin, visit.invitation)
            action = Action("Rejoin", rejoin, "friends", primary=True, key=("Rejoin", game.id))
            return f"{visit.level}, with friends", action
        if not saved:
            return None
        resume = partial(self.app.navigator.open_file, saved.path)
        is_latest = game.id == next(iter(self._latest))
        action = Action("Continue", resume, "play", primary=True, default=is_latest, key=("Continue", game.id))
        return f"{saved.level_name}, round {saved.round}", action

    def _draw_footer(self, canvas: Canvas) -> None:
        cup = self.app.store.cups.unfinished
        cup_label, cup_tip = "Continue cup" if cup else "Play a cup", "A run of games, with a score and a champion"
        friends, friends_tip = partial(self._open, "lobby.friends:Friends"), "Join or host a game, or import a pack"
        actions = [
            Action("Friends", friends, "friends", tip=friends_tip),
            Action(cup_label, self.app.navigator.cup, "trophy", selected=bool(cup), tip=cup_tip, key="cup"),
            self._puzzles_action(),
        ]
        if self._known or self._has_statistics or self._listing.is_looking:
            is_unfinished = self._latest or self._listing.is_looking
            tab = "Saved games" if is_unfinished else "Replays" if self._known else "Statistics"
            yours = partial(self._open, "menus.your_games:page_of", tab)
            actions.append(Action("Your games", yours, "save", tip="Saved games, replays and statistics"))
        gap, height, room = canvas.px(theme.GAP), canvas.px(theme.BUTTON_HEIGHT), self._layout.footer
        per_row = 2 if len(actions) > 3 and not canvas.wide else len(actions)
        if per_row == len(actions):
            room = centred((min(room.w, per_row * canvas.px(220)), height), room.center)
        for action, rect in zip(actions, tiles(room, len(actions), per_row, height, gap), strict=True):
            button(canvas, rect, action)

    def _draw_corners(self, canvas: Canvas) -> None:
        gap, side = canvas.px(theme.GAP), canvas.px(theme.BUTTON_HEIGHT)
        room = centred((self._layout.title.w, side), self._layout.title.center)
        if self._layout.pages > 1:
            label = "Page " * canvas.wide + f"{self._page + 1} of {self._layout.pages}"
            turn = Action(label, self._turn_page, "next", key="more")
            button(canvas, cut_left(room, canvas.px(176 if canvas.wide else 104)), turn)
        settings, leave = columns(cut_right(room, 2 * side + gap), 2, gap)
        button(canvas, settings, Action("Settings", self.app.navigator.settings, "settings", icon_only=True))
        button(canvas, leave, Action("Quit", self.ask_to_quit, "quit", icon_only=True))

    def _puzzles_action(self) -> Action:
        book, day = self.app.store.puzzles, today()
        streak, is_due = book.streak(day), not book.is_solved(day)
        label = f"Puzzles · {counted(streak, 'day')}" if streak else "Daily puzzles"
        tip = "Today's are waiting" if is_due else "Today's is solved"
        show = partial(self._open, "puzzles.page:PuzzlesPage")
        return Action(label, show, "flame", selected=is_due and streak > 0, tip=tip, key="puzzles")

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % self._layout.pages
        self.layout(self.app.canvas)
        self.app.repaint()

    def _open(self, screen: str, *arguments: object) -> None:
        """Imports a screen only now, to keep the start quick."""
        self.app.push(Lazy[Callable[..., Scene]]("boardgames.screens", screen).load()(*arguments))
