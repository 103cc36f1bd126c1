"""A game with the deck that has just been built."""

from contextlib import suppress

from boardgames.engine.errors import UserError
from boardgames.engine.level import HUMAN
from boardgames.games.crownfall import GAME
from boardgames.games.crownfall.deck_builder.deck_files import NamedDeck, choice_of
from boardgames.games.crownfall.level import CrownLevel
from boardgames.games.crownfall.tiles import ENEMY, PLAYER
from boardgames.storage.settings import Setup
from boardgames.ui.app import App


def play_with(app: App, deck: NamedDeck) -> None:
    """On the level last played if that takes the deck, or else on the first that does, against the last opponent."""
    store = app.store
    setup = store.settings.setups.get(GAME.id, Setup())
    liked = (setup.level, f"{GAME.id}/{GAME.suggested_level}")
    for file in sorted(store.library.files(GAME.id), key=lambda file: [file.name != name for name in liked]):
        with suppress(UserError):  # The level list says what is wrong with it.
            level = store.library.read(file.path)
            if isinstance(level, CrownLevel) and not (level.is_puzzle or level.tutorial) and level.allows(deck.cards):
                rival = next((p for p in setup.players[1:] if p in (HUMAN, *GAME.bots_for(ENEMY))), "normal")
                options = {"deck1": choice_of(deck, store.folder)}
                store.writer.flush()  # Playing again reads the deck's file.
                app.navigator.start(
                    level.with_deck(PLAYER, deck.cards), (HUMAN, rival), source=file.name, options=options
                )
                return
    app.notify("No level takes this deck.", warning=True)
