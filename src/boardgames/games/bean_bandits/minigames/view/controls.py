"""Each person's minigame controls in words, for the set-up."""

from collections.abc import Sequence

from boardgames.engine.rules import Seat
from boardgames.engine.wording import listed
from boardgames.games.bean_bandits.minigames.entrants import entrants_of
from boardgames.games.bean_bandits.minigames.view.pads import pads_for
from boardgames.storage.key_bindings import ARROW_KEYS, Cluster
from boardgames.ui.app import App
from boardgames.ui.input import key_label


def controls(app: App, players: Sequence[str]) -> dict[Seat, str]:
    return {
        seat: "Minigames: "
        + listed([*map(_in_words, pad.clusters), *["mouse"] * pad.has_mouse, *["gamepad"] * bool(pad.gamepads)])
        for seat, pad in pads_for(entrants_of(players, str), app).items()
    }


def _in_words(cluster: Cluster) -> str:
    return "arrows" if cluster == ARROW_KEYS else " ".join(map(key_label, cluster))
