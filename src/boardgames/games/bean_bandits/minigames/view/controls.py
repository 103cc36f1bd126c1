"""Each person's minigame controls in words, for the set-up."""

from collections.abc import Sequence

from boardgames.engine.rules import Seat
from boardgames.engine.wording import listed
from boardgames.games.bean_bandits.minigames.entrants import entrants_of
from boardgames.games.bean_bandits.minigames.view.pads import Cluster, pads_for
from boardgames.ui.app import App


def controls(_app: App, players: Sequence[str]) -> dict[Seat, str]:
    return {
        seat: "Minigames: " + listed([*map(_in_words, pad.clusters), *["mouse"] * pad.has_mouse])
        for seat, pad in pads_for(entrants_of(players, str)).items()
    }


def _in_words(cluster: Cluster) -> str:
    return "arrows" if cluster == ("up", "left", "down", "right") else " ".join(cluster).upper()
