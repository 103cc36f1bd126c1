"""The rules page of The High Ground."""

from boardgames.engine.manual import Entry, Section
from boardgames.engine.scenario.keys import STANDARD
from boardgames.engine.wording import capitalised, counted, listed
from boardgames.games.high_ground.ground import GroundSpec
from boardgames.games.high_ground.level import HighGroundLevel
from boardgames.games.high_ground.units import Kind, kind_of


def manual(level: HighGroundLevel) -> list[Section]:
    used = level.symbols_in_play()
    terrain = [spec for symbol, spec in level.terrain_kinds.items() if symbol in used]
    kinds = [kind_of(name, spec) for name, spec in level.classes.items()]
    can_heal = any(kind.heal for kind in kinds) or any((spec.health or 0) > 0 for spec in terrain)
    healing = "No unit heals past its full health." if can_heal else "Wounds never heal."
    return [
        Section("Winning", _winning(level)),
        *_draft(level),
        Section(
            "Taking turns",
            (
                "Blue and Red take turns, one unit at a time. The unit may move and may then attack; after that it is "
                "spent. Once one side has used all its units, the other uses up the rest, and the round is over.",
                "The side that trails on points opens the next round. On level points, Blue opens the odd rounds and "
                "Red the even ones.",
            ),
        ),
        Section(
            "Moving",
            (
                "A unit walks up to its Move in steps, never diagonally. One step can rise by no more than its Climb, "
                "but can drop any distance. Friends let it pass; enemies do not.",
                Entry("rock", "Rock", "Nobody can enter it, and shots have to go round it."),
            ),
        ),
        *([Section("Terrain", tuple(map(_terrain_entry, terrain)))] if terrain else []),
        Section(
            "Fighting",
            (
                "Damage is attack + the height that the attacker stands on − the target's armour, and never below 1. "
                "Range is counted in steps round rock; cliffs and units make no difference to it.",
                "A target that survives hits back at once if the attacker is in its own range, for half its usual "
                f"damage (rounded down, never below 1). Spent units hit back too. {healing}",
            ),
        ),
        Section("Units", tuple(_entry(kind, level) for kind in kinds)),
        Section(
            "Reading the map",
            (
                "The number in a cell's corner is its height. A darkened unit is spent. Dots show where a unit can "
                "move, and red stripes the further cells that it can attack.",
                "With Threats on, a pink cross marks each cell that a ready enemy can strike, and a dash those that "
                "only spent enemies reach.",
            ),
        ),
    ]


def _winning(level: HighGroundLevel) -> tuple[str | Entry, ...]:
    rounds, points = counted(level.max_rounds, "round"), counted(level.points_to_win, "point")
    ways = f"be first to {points}, or defeat every enemy." if level.has_shrine else "defeat every enemy."
    if (level.win, level.lose) == ((STANDARD,), (STANDARD,)):
        opening = ways.capitalize()
    else:
        sides = [side for side, goals in (("Blue", level.win), ("Red", level.lose)) if STANDARD in goals]
        usual = f" {listed(sides)} can also win in the usual way: {ways}" if sides else ""
        opening = f"This level has goals of its own.{usual} Blue always loses with its last unit."
    if not level.has_shrine:
        return (f"{opening} After {rounds}, the army with more health left wins; Red wins a tie.",)
    moves = " It moves during this battle." if any(event.shrine for event in level.events) else ""
    return (
        opening,
        Entry("shrine", "Shrine", f"When a round ends, the side with more units on these cells takes a point.{moves}"),
        f"After {rounds}, the side with more points wins, then the one with more health left, then Red.",
    )


def _draft(level: HighGroundLevel) -> list[Section]:
    if not (draft := level.draft):
        return []
    budget = f" or can afford no more. Each has {draft.budget} to spend" if draft.budget else ""
    text = (
        f"Blue and Red take turns to place a unit on their own two home rows, until each has {draft.units}{budget}. "
        f"A side may take up to {draft.per_class} of a class."
    )
    offer = [f"On offer: {', '.join(draft.classes)}."] if draft.classes else []
    return [Section("The draft", (text, *offer))]


def _terrain_entry(spec: GroundSpec) -> Entry:
    health = spec.health or 0
    facts = (
        (spec.blocks, "Nobody can enter it, but shots pass over."),
        (spec.deadly and not spec.blocks, "Nobody walks into it, and a unit that is shoved or caught in it falls."),
        (spec.is_open, f"Entering it takes {counted(spec.cost or 1, 'step')}."),
        (spec.cover, f"Every blow on a unit in it deals {spec.cover} less, but never below 1."),
        (health, f"A unit on it {'regains' if health > 0 else 'loses'} {abs(health)} HP when a round ends."),
    )
    return Entry(str(spec.sprite), capitalised(str(spec.name)), " ".join(text for is_so, text in facts if is_so))


def _entry(kind: Kind, level: HighGroundLevel) -> Entry:
    numbers = f"{kind.hp} HP, attack {kind.attack}, armour {kind.armour}, move {kind.move}, climb {kind.climb}"
    facts = (
        (level.draft and level.draft.budget, f"It costs {kind.cost}."),
        (kind.range[0] > 1, "It cannot strike an enemy next to it, even to hit back."),
        (kind.range_per_height, f"Its farthest range grows by {kind.range_per_height} for each height it stands on."),
        (kind.heal, f"In place of an attack, it can give up to {kind.heal} HP back to another friend in range."),
        (kind.stops, "An enemy that steps next to it must end its move there."),
        (
            kind.shove,
            f"Its attack shoves a neighbour one cell back, who loses {kind.shove} more for each height fallen and "
            "cannot hit back. A unit, rock, the edge or a rise too steep to climb prevents that.",
        ),
    )
    traits = "".join(f" {text}" for is_so, text in facts if is_so)
    title = f"{kind.person}, {kind.name}" if kind.person else kind.title
    return Entry(kind.sprite, title, f"{numbers}, range {kind.range_text}.{traits}")
