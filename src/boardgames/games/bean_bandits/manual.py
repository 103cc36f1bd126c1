"""The rules page, with the numbers of the level in play."""

from boardgames.engine.manual import Entry, Section
from boardgames.engine.wording import capitalised, counted
from boardgames.games.bean_bandits.level import BanditLevel
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.moves import EXTRA_STEPS, THEFT_NEEDS
from boardgames.games.bean_bandits.rooms import START, TRAP, TREASURE


def manual(level: BanditLevel) -> list[Section]:
    sections = [_goal(level), _turn(), _revealing(level), _rooms(level), _theft()]
    return [*sections, _minigames(level)] if level.minigames else sections


def room_name(kind: str) -> str:
    return {"t": "T junction", "cross": "crossing", TREASURE: "treasure room", START: "start tile"}.get(kind, kind)


def room_effect(level: BanditLevel, kind: str) -> str:
    ends_turn = level.rooms[kind].ends_turn
    if kind == START:
        return "Step onto your own to empty your bag into your stash."
    if kind == TRAP:
        stops = "Ends your turn and resets" if ends_turn else "Resets"
        return f"{stops} your count. Revealing one also sends a gem from your bag back to a treasure room."
    effect = "Holds one gem; reaching the gem resets your count." if kind == TREASURE else "Adds 1 to your count."
    return effect + " Revealing one ends your turn." * bool(ends_turn)


def _goal(level: BanditLevel) -> Section:
    return Section(
        "The goal",
        (
            f"Be the first to bring {counted(level.gems_to_win, 'gem')} to your home tile.",
            Entry("bag", "Bag", f"Carries up to {counted(level.bag, 'gem')}. Thieves and traps can take them."),
            Entry("chest", "Stash", "Gems that you have brought home. Nothing can take them."),
            Entry(
                "skol",
                "The curse of Skol",
                f"Stops the game after round {level.max_rounds}. The most gems win; stashed ones break a tie.",
            ),
        ),
    )


def _turn() -> Section:
    return Section(
        "Your turn",
        (
            f"Roll the die and add {EXTRA_STEPS}: that is how many steps you have. You may stop early.",
            "Drag your bandit through a door, to a room further off, or into the dark. Two rooms are joined only "
            "where both have a door. Bandits never block each other.",
            "The wheel zooms, and dragging the floor moves the view.",
        ),
    )


def _revealing(level: BanditLevel) -> Section:
    chance = level.special_chance
    return Section(
        "Into the dark",
        (
            "A step into an empty cell draws a room for it. If the room fits in more than one way, turn it with the "
            "wheel, a right click, R or the arrows, then confirm. One door must face you.",
            f"From round 2 the room may be special: a treasure room or a trap. The chance is {chance.base}%, plus "
            f"{chance.per_step}% for each point of your count, plus {chance.lantern}% with a lantern.",
            "When one deck runs out, every room comes from the other. If no door leads into the dark while tiles "
            "remain, a quake breaks new doors open.",
        ),
    )


def _rooms(level: BanditLevel) -> Section:
    supply = {**level.deck, TRAP: level.traps}
    entries = []
    for kind, room in level.rooms.items():
        if supply.get(kind) != 0 and (kind in supply or kind in (START, TREASURE)):
            name = room_name(kind)
            title = capitalised(name) + (f" ({supply[kind]})" if kind in supply else "")
            entries.append(Entry(str(room.sprite), title, room_effect(level, kind)))
    return Section("Rooms", tuple(entries))


def _theft() -> Section:
    return Section(
        "Theft",
        (
            "Step onto a rival who carries a gem, with room in your own bag, and you roll to steal it: "
            f"{THEFT_NEEDS} or more succeeds. You get one try a turn, and it costs no step.",
        ),
    )


def _minigames(level: BanditLevel) -> Section:
    kinds = [KINDS[name] for name in level.minigames]
    return Section(
        "Between rounds",
        (
            "A minigame decides the order of the next round.",
            Entry("lantern", "Lantern", f"Its winner has +{level.special_chance.lantern}% for that round."),
            *(Entry(kind.sprite.rpartition("/")[2], kind.title, kind.goal) for kind in kinds),
        ),
    )
