"""Light descriptions of the minigames."""

from typing import TYPE_CHECKING, Any, Final, NamedTuple

from boardgames.engine.catalog import Lazy

if TYPE_CHECKING:
    from boardgames.games.bean_bandits.minigames.rules.minigame import Minigame

_PACKAGE: Final = __name__.rpartition(".")[0]


class Kind(NamedTuple):
    title: str
    goal: str
    rules: tuple[str, ...]
    action: str
    """What the keys do, in a word or two."""
    steered: bool
    """Played with four direction keys rather than one key."""
    sprite: str
    rules_type: Lazy[type["Minigame"]]
    view_type: Lazy[Any]


KINDS: Final = {
    "sumo": Kind(
        title="Bean Sumo",
        goal="Be the last bean on the platform.",
        rules=(
            "Take a run-up and barge the others over the edge.",
            "A rope keeps everyone in for 5 seconds. Beans slide, so brake early.",
        ),
        action="Push",
        steered=True,
        sprite="bean-bandits/minigame-sumo",
        rules_type=Lazy(_PACKAGE, "rules.sumo:Sumo"),
        view_type=Lazy(_PACKAGE, "view.boards.sumo:SumoView"),
    ),
    "dash": Kind(
        title="Spin Dash",
        goal="Grab the most coins in 20 seconds.",
        rules=(
            "Your arrow spins by itself. Press to dash the way it points.",
            "A dash takes half a second to recharge. Mind the boulder.",
        ),
        action="Dash",
        steered=False,
        sprite="bean-bandits/minigame-dash",
        rules_type=Lazy(_PACKAGE, "rules.dash:Dash"),
        view_type=Lazy(_PACKAGE, "view.boards.dash:DashView"),
    ),
    "stare": Kind(
        title="Skol’s Stare",
        goal="Sneak the furthest in 20 seconds.",
        rules=(
            "Hold to sneak while Skol sleeps. Let go the moment he stirs.",
            "If he sees you move, he throws you back 20 paces.",
        ),
        action="Hold to sneak",
        steered=False,
        sprite="bean-bandits/minigame-stare",
        rules_type=Lazy(_PACKAGE, "rules.stare:Stare"),
        view_type=Lazy(_PACKAGE, "view.boards.stare:StareView"),
    ),
    "lockpick": Kind(
        title="Lockpick",
        goal="Set the most pins in 15 seconds.",
        rules=(
            "Press as your needle crosses the bright notch.",
            "Each pin speeds the needle up. A miss jams it for half a second.",
        ),
        action="Pick",
        steered=False,
        sprite="bean-bandits/minigame-lockpick",
        rules_type=Lazy(_PACKAGE, "rules.lockpick:Lockpick"),
        view_type=Lazy(_PACKAGE, "view.boards.lockpick:LockpickView"),
    ),
}
