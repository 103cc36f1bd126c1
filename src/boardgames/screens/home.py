"""The first screen: a card for each game."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Final

from pygame import Rect

from boardgames.engine.catalog import GameInfo, Lazy
from boardgames.engine.wording import counted
from boardgames.screens.library.thumbnails import card_of
from boardgames.storage.files import json_files
from boardgames.storage.matches.puzzle_book import today
from boardgames.storage.matches.saves import SavedGame
from boardgames.ui.controls import Control
from boardgames.ui.drawing import sprites, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from boardgames.ui.scene import Scene
from boardgames.ui.widgets.buttons import Action, button, button_row, leading_icon, tile
from boardgames.ui.widgets.dialog import Dialog

if TYPE_CHECKING:  # It is imported while the cards' pictures are made on other threads.
    from boardgames.net.visits import Visit
    from boardgames.storage.campaigns.campaign_list import Entry

_MOST_CARDS: Final = 6
"""On one page. So many are a little crowded, and drawn more tightly."""


class _NotSaved(Dialog):
    def __init__(self, cause: str, give_up: Callable[[], None], try_again: Callable[[], None]) -> None:
        message = f"{cause}. Put that right and try again, or your latest moves and changes will be lost."
        again = Action("Try again", try_again, "save", primary=True, default=True)
        super().__init__("Not everything is saved", message, Action("Quit anyway", give_up, "quit"), again)


def _paint_campaign(canvas: Canvas, rect: Rect, name: str, standing: str, share: float, accent: theme.Colour) -> None:
    room = inset(rect, canvas.px(10), canvas.px(3))
    leading_icon(canvas, room, "map", accent, size=22, gap=9)
    title, line = rows(room, (5, 4))
    canvas.text(name, title, theme.Style("bold", 17))
    words = standing if share else f"Campaign: {standing}"
    canvas.text(
        words, cut_left(line, canvas.text_width(words, theme.CAPTION) + 2, canvas.px(8)), theme.CAPTION, theme.MUTED
    )
    if share:
        canvas.bar(centred((line.w, canvas.px(6)), line.center), share, accent)


def _draw_way_back(canvas: Canvas, art: Rect, caption: str, action: Action) -> None:
    plate = cut_bottom(inset(art, canvas.px(5)), canvas.px(76))
    canvas.box(plate, theme.INK, alpha=0.88)
    room = inset(plate, canvas.px(6))
    canvas.text(caption, cut_top(room, canvas.px(20), canvas.px(4)), theme.CAPTION, align="centre")
    button(canvas, room, action)


class Home(Scene):
    def __init__(self) -> None:
        super().__init__()
        self._offered: set[Path] = set()
        self._page = 0

    def resume(self) -> None:
        saves = self.app.store.saves.all()
        self.saves = [saved for saved in saves if saved.winners is None]
        self._has_replays = len(self.saves) < len(saves)
        self.campaigns = {game_id: self.app.store.campaigns.current(game_id) for game_id in self.app.store.catalog}
        self._visits: list[Visit] = []
        if (self.app.store.folder / "visits.json").exists():
            from boardgames.net.visits import Visits

            self._visits = Visits(self.app.store).under_way
        self._drafts = json_files(self.app.store.drafts_folder)

    def update(self, seconds: float) -> None:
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
        everything, gap = list(self.app.store.catalog.values()), canvas.px(14)
        self._pages = math.ceil(len(everything) / _MOST_CARDS)
        per_page = math.ceil(len(everything) / self._pages)
        games, self._is_crowded = everything[self._page * per_page :][:per_page], per_page == _MOST_CARDS
        size = (1232, 660) if canvas.wide else (672, 1230)
        room = centred((canvas.px(size[0]), canvas.px(size[1])), canvas.rect.center)
        self._title = cut_top(room, canvas.px(76), canvas.px(22))
        height = canvas.px(theme.BUTTON_HEIGHT)
        self._puzzles = Rect(0, 0, canvas.px(200 if canvas.wide else 76), height).move_to(midleft=self._title.midleft)
        if self._pages > 1:
            strip = cut_right(self._title, canvas.px(176))
            self._more = centred((strip.w, canvas.px(theme.BUTTON_HEIGHT)), strip.center)
            cut_left(self._title, strip.w if canvas.wide else self._puzzles.w)
        footer = theme.BUTTON_HEIGHT if canvas.wide else 2 * theme.BUTTON_HEIGHT + theme.GAP
        self._footer = cut_bottom(room, canvas.px(footer), canvas.px(26))
        if canvas.wide:
            room = centred((min(room.w, len(games) * canvas.px(300)), room.h), room.center)
            self._footer = inset(self._footer, canvas.px(24), 0)
        places = columns(room, len(games), gap) if canvas.wide else rows(room, per_page, gap)
        self._cards = dict(zip(games, places, strict=False))
        sizes = {game: self._parts(canvas, card)[0].size for game, card in self._cards.items()}
        self._art = {game: sprites.CoverInProgress(card_of(game), size) for game, size in sizes.items()}

    def paint(self, canvas: Canvas) -> None:
        canvas.table()
        logo = self._title.h
        room = centred((logo + canvas.px(16) + canvas.text_width("Boardgames", theme.BANNER), logo), self._title.center)
        canvas.sprite("ui/logo", cut_left(room, logo, canvas.px(14)).center, logo)
        canvas.text("Boardgames", room, theme.BANNER)
        for game, card in self._cards.items():
            canvas.panel(card)
            words = self._parts(canvas, card)[1]
            title = cut_top(words, canvas.px(32))
            if game.players_label:
                is_low = self._is_crowded and not canvas.wide
                players = cut_right(title, canvas.px(104)) if is_low else cut_top(words, canvas.px(20), canvas.px(5))
                leading_icon(canvas, players, "person", theme.MUTED, size=14, gap=5)
                canvas.text(game.players_label, players, theme.CAPTION, theme.MUTED)
            canvas.text(game.title, title, theme.HEADING, game.accent)
            canvas.paragraph(game.blurb, words, theme.SMALL)
        for game, card in self._cards.items():  # Last, to give it time.
            canvas.surface.blit(self._art[game].result(canvas.px(9)), self._parts(canvas, card)[0])

    def _parts(self, canvas: Canvas, card: Rect) -> tuple[Rect, Rect, Rect, Rect]:
        """The art, the words, the buttons and the campaign."""
        room = inset(card, canvas.px(7))
        art = (
            cut_top(room, canvas.px(206 if self._is_crowded else 234))
            if canvas.wide
            else cut_left(room, canvas.px(196), canvas.px(6))
        )
        room = inset(room, canvas.px(7))
        buttons = cut_bottom(room, canvas.px(theme.BUTTON_HEIGHT), canvas.px(theme.GAP if canvas.wide else 4))
        if canvas.wide:
            return art, room, buttons, cut_bottom(room, canvas.px(52), canvas.px(4))
        return art, room, buttons, cut_right(buttons, buttons.w * 11 // 20, canvas.px(theme.GAP))

    def draw(self, canvas: Canvas) -> None:
        for game, card in self._cards.items():
            canvas.accent = game.accent
            self._draw_card(canvas, game, card)
        canvas.accent = self.accent
        button(canvas, self._puzzles, self._puzzles_action())
        if self._pages > 1:
            label = f"Page {self._page + 1} of {self._pages}"
            button(canvas, self._more, Action(label, self._turn_page, "next", key="more"))
        cup = self.app.store.cups.unfinished
        cup_label, cup_tip = "Continue cup" if cup else "Play a cup", "A run of games, with a score and a champion"
        friends, friends_tip = partial(self._open, "lobby.friends:Friends"), "Join or host a game, or import a pack"
        actions = [
            Action("Friends", friends, "friends", tip=friends_tip),
            Action(cup_label, self.app.navigator.cup, "trophy", selected=bool(cup), tip=cup_tip, key="cup"),
            Action(
                "Saved games", partial(self._open, "menus.saved_games:SavedGames"), "save", enabled=bool(self.saves)
            ),
            Action("Replays", partial(self._open, "menus.replays:Replays"), "replay", enabled=self._has_replays),
            Action("Statistics", partial(self._open, "menus.statistics:StatisticsPage"), "chart"),
            Action("Settings", self.app.navigator.settings, "settings", icon_only=canvas.wide),
            Action("Credits", partial(self._open, "menus.credits:CreditsPage"), "info", icon_only=canvas.wide),
            Action("Quit", self.ask_to_quit, "quit", icon_only=canvas.wide),
        ]
        lines = [actions] if canvas.wide else [actions[:4], actions[4:]]
        for line, rect in zip(lines, rows(self._footer, len(lines), canvas.px(theme.GAP)), strict=True):
            button_row(canvas, rect, line)

    def _puzzles_action(self) -> Action:
        book, day = self.app.store.puzzles, today()
        streak, is_due = book.streak(day), not book.is_solved(day)
        label = f"Puzzles · {counted(streak, 'day')}" if streak else "Daily puzzles"
        tip = "Today's are waiting" if is_due else "Today's is solved"
        is_narrow = not self.app.canvas.wide
        show = partial(self._open, "puzzles.page:PuzzlesPage")
        return Action(
            label,
            show,
            "flame",
            selected=is_due,
            tip=f"{label}. {tip}" if is_narrow else tip,
            icon_only=is_narrow,
            key="puzzles",
        )

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % self._pages
        self.layout(self.app.canvas)
        self.app.repaint()

    def _draw_card(self, canvas: Canvas, game: GameInfo, card: Rect) -> None:
        art, _, buttons, campaign = self._parts(canvas, card)
        saved = next((saved for saved in self.saves if saved.game_id == game.id), None)
        play = partial(self._play, game)
        levels = partial(self._open, "library.levels_page:LevelsPage", game)
        canvas.declare(Control(game.title, art, levels, tabbable=False))
        if card.collidepoint(self.controls.pointer):
            canvas.box(card, None, canvas.px(theme.RADIUS), border=game.accent, width=canvas.px(2))
        visit = next((visit for visit in self._visits if visit.game == game.id), None)
        if visit and not (saved and saved.played > visit.joined):
            rejoin = partial(self.app.navigator.rejoin, visit.invitation)
            action = Action("Rejoin", rejoin, "friends", primary=True, key=("Rejoin", game.id))
            _draw_way_back(canvas, art, f"{visit.level}, with friends", action)
        elif saved:
            self._draw_continue(canvas, art, saved)
        if entry := self.campaigns.get(game.id):
            self._draw_campaign(canvas, campaign, entry)
        elif not canvas.wide:
            buttons.union_ip(campaign)
        more = cut_right(buttons, buttons.w // 2 - canvas.px(4), canvas.px(theme.GAP))
        icons = ("", "") if self._is_crowded and canvas.wide else ("play", "levels")
        button(canvas, buttons, Action("Play", play, icons[0], primary=not (saved or visit), key=("Play", game.id)))
        button(canvas, more, Action("Levels", levels, icons[1], key=("Levels", game.id)))

    def _draw_campaign(self, canvas: Canvas, rect: Rect, entry: "Entry") -> None:
        game_id = entry.found.game_id
        control = Control("Campaign", rect, partial(self.app.navigator.campaign, game_id), ("Campaign", game_id))
        tile(canvas, rect, canvas.declare(control), False, theme.mix(theme.RAISED, canvas.accent, 0.08))
        canvas.stamp(rect, _paint_campaign, entry.found.name, entry.standing, entry.share, canvas.accent)

    def _draw_continue(self, canvas: Canvas, art: Rect, saved: SavedGame) -> None:
        resume = partial(self.app.navigator.open_file, saved.path)
        is_latest = saved is self.saves[0]
        action = Action("Continue", resume, "play", primary=True, default=is_latest, key=("Continue", saved.game_id))
        _draw_way_back(canvas, art, f"{saved.level_name}, round {saved.round}", action)

    def _play(self, game: GameInfo) -> None:
        from boardgames.screens.library.who_plays import ask_who_plays

        ask_who_plays(self.app, game)

    def _open(self, screen: str, *arguments: object) -> None:
        """Imports a screen only now, to keep the start quick."""
        self.app.push(Lazy[Callable[..., Scene]]("boardgames.screens", screen).load()(*arguments))
