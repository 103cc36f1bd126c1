"""One page with three tabs: the saved games, the replays and the statistics."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Final

from boardgames.engine.catalog import Lazy
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.widgets.page import Page

_TABS: Final = {
    "Saved games": ("save", "saved_games:SavedGames"),
    "Replays": ("replay", "saved_games:Replays"),
    "Statistics": ("chart", "statistics:StatisticsPage"),
}


def page_of(tab: str) -> "YourGames":
    return Lazy[Callable[[], YourGames]]("boardgames.screens.menus", _TABS[tab][1]).load()()


class YourGames(Page):
    title = "Your games"
    widest = 1300
    tab: ClassVar[str]

    def header_actions(self) -> Sequence[Action]:
        icons = {tab: icon if self.app.canvas.wide else "" for tab, (icon, _) in _TABS.items()}
        return [Action(tab, partial(self._turn_to, tab), icon, selected=tab == self.tab) for tab, icon in icons.items()]

    def _turn_to(self, tab: str) -> None:
        if tab != self.tab:
            page = page_of(tab)
            page.controls.focus = self.controls.focus
            self.close()
            self.app.push(page)
