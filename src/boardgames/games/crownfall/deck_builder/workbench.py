"""The deck that is being built, and every change that can be made to it."""

from collections import Counter
from typing import Final

from boardgames.games.crownfall.deck_builder.deck_files import DeckFolder, NamedDeck
from boardgames.games.crownfall.decks import Deck, DeckRules

RULES: Final = DeckRules()
_MOST_SLOTS: Final = 64


class Workbench:
    def __init__(self, folder: DeckFolder) -> None:
        self.folder = folder
        self.choose(next((deck for deck in folder.decks if deck.editable), folder.decks[0]))

    def choose(self, deck: NamedDeck) -> None:
        self.deck = deck
        self.earlier: list[Deck] = []
        self.was_copied = False
        """Whether the last change was to a starter, and so made this copy of it."""

    @property
    def cards(self) -> list[str]:
        return list(Counter(self.deck.cards).elements())[:_MOST_SLOTS]

    @property
    def is_full(self) -> bool:
        return len(self.cards) >= RULES.size

    @property
    def slots(self) -> range:
        """A file written by hand may hold too many cards, and they must be seen to be taken out."""
        return range(0 if self.deck.problem else max(RULES.size, len(self.cards)))

    def start(self, name: str, cards: Deck) -> None:
        self.choose(self.folder.create(name, cards))

    def delete(self) -> None:
        index = self.folder.decks.index(self.deck)
        self.folder.delete(self.deck)
        self.choose(self.folder.decks[index - 1])

    def change(self, add: str = "", remove: str = "") -> None:
        if is_starter := self.deck.path is None:
            self.start(f"My {self.deck.name}", self.deck.cards)
        self.was_copied = is_starter
        self.earlier.append(self.deck.cards)
        self.folder.set_cards(self.deck, Counter(self.deck.cards) + Counter([add] if add else []) - Counter([remove]))

    def undo(self) -> None:
        if self.earlier:
            self.folder.set_cards(self.deck, self.earlier.pop())
