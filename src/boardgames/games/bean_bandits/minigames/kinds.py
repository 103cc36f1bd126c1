"""Light descriptions of the minigames."""

from typing import TYPE_CHECKING, Any, Final, NamedTuple

from boardgames.engine.catalog import Lazy

if TYPE_CHECKING:
    from boardgames.games.bean_bandits.minigames.rules.minigame import Minigame

_PACKAGE: Final = __name__.rpartition(".")[0]
SEAT_COUNTS: Final = range(2, 5)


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
    "hockey": Kind(
        title="Gem Hockey",
        goal="Score more goals than the other team.",
        rules=(
            "Barge the gem into the other team’s goal. You have 30 seconds.",
            "A bean alone against two is faster, and keeps a narrower goal.",
        ),
        action="Skate",
        steered=True,
        sprite="bean-bandits/minigame-hockey",
        rules_type=Lazy(_PACKAGE, "rules.hockey:Hockey"),
        view_type=Lazy(_PACKAGE, "view.boards.hockey:HockeyView"),
    ),
    "barrels": Kind(
        title="Barrel Drop",
        goal="One bean drops barrels. The rest dodge.",
        rules=(
            "A barrel dropped on the run flies sideways, and each one bounces twice.",
            "The runners share their hearts, and win if any are left after 25 seconds.",
        ),
        action="Run",
        steered=True,
        sprite="bean-bandits/minigame-barrels",
        rules_type=Lazy(_PACKAGE, "rules.barrels:Barrels"),
        view_type=Lazy(_PACKAGE, "view.boards.barrels:BarrelsView"),
    ),
    "bats": Kind(
        title="Bat Ride",
        goal="Fly through the most gems.",
        rules=(
            "Hold to climb, and let go to dive. Tap to fly level.",
            "Every gap has a gem for each rider. Hitting a rock costs you one.",
        ),
        action="Hold to climb",
        steered=False,
        sprite="bean-bandits/minigame-bats",
        rules_type=Lazy(_PACKAGE, "rules.bats:Bats"),
        view_type=Lazy(_PACKAGE, "view.boards.bats:BatsView"),
    ),
    "runes": Kind(
        title="Rune Recall",
        goal="Remember the most runes.",
        rules=(
            "Watch the runes light up, then press their directions in the same order.",
            "Each right rune scores. A slip puts you out until the next, longer spell.",
        ),
        action="Repeat",
        steered=True,
        sprite="bean-bandits/minigame-runes",
        rules_type=Lazy(_PACKAGE, "rules.runes:Runes"),
        view_type=Lazy(_PACKAGE, "view.boards.runes:RunesView"),
    ),
}
