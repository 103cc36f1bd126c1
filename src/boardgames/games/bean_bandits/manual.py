"""The rules page, with the numbers of the level in play."""

from boardgames.engine.manual import Entry, Section
from boardgames.engine.wording import capitalised, counted
from boardgames.games.bean_bandits.items import Item, items_of
from boardgames.games.bean_bandits.level import BanditLevel
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.rooms import START, TRAP, TREASURE


def manual(level: BanditLevel) -> list[Section]:
    sections = [_goal(level), _turn(level), _revealing(level), _rooms(level), _theft(level)]
    sections += [_items(level)] if level.has_items else []
    return [*sections, _minigames(level)] if level.minigames else sections


def room_name(kind: str) -> str:
    return {"t": "T junction", "cross": "crossing", TREASURE: "treasure room", START: "start tile"}.get(kind, kind)


def room_effect(level: BanditLevel, kind: str) -> str:
    ends_turn = level.rooms[kind].ends_turn
    if kind == START:
        return "Step onto your own to empty your bag into your stash."
    if kind == TRAP:
        stops = "Ends your turn and sets" if ends_turn else "Sets"
        return f"{stops} Rooms walked to 0. Revealing one also sends a gem from your bag back to a treasure room."
    steps = counted(int(level.rooms[kind].amount or 0), "step")
    effect = {
        "none": "Each room that you walk into makes a gem or a trap likelier.",
        "chest": "Has one item for each bandit, if it has a hand free.",
        "portal": "From here, every other portal is one step away.",
        "steps": f"Gives you {steps} more, once a turn.",
        "toll": f"Takes {steps} from you, each time that you come in.",
    }[str(level.rooms[kind].effect)]
    effect = "Holds one gem. Reaching the gem sets Rooms walked to 0." if kind == TREASURE else effect
    return effect + " Revealing one ends your turn." * bool(ends_turn)


def item_effect(item: Item) -> str:
    rival, steps = (
        "a rival" + f" up to {counted(item.range, 'step')} away" * bool(item.range),
        counted(item.amount, "step"),
    )
    return {
        "steps": f"Walk {steps} further this turn.",
        "guard": "Nobody can rob you or use an item on you until your next roll.",
        "steal": f"Take a gem from the bag of {rival}, with no roll.",
        "slow": f"Take {steps} off the next roll of {rival}.",
        "swap": f"Change places with {rival}.",
        "scare": f"Scare {rival} into dropping a gem, which flies back to a treasure room.",
    }[item.effect]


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


def _turn(level: BanditLevel) -> Section:
    free = f", and you get {level.free_steps} more for free" * bool(level.free_steps)
    gifts = [f"{counted(level.last_place.steps, 'step')} more"] * bool(level.last_place.steps)
    gifts += ["an item if you hold none"] * level.last_place.item
    help_for_last = [f"If you have the fewest gems and somebody has more, you get {', and '.join(gifts)}."]
    return Section(
        "Your turn",
        (
            f"Roll the die: it shows 1 to {level.die} steps{free}. You may stop early.",
            *(help_for_last if gifts else ()),
            "Drag your bandit through a door, to a room further off, or into the dark. Two rooms are joined only "
            "where both have a door. Bandits never block each other.",
            "The wheel zooms, and dragging the floor moves the view.",
        ),
    )


def _revealing(level: BanditLevel) -> Section:
    chance = level.special_chance
    choice = f"Unless it is a treasure room or a trap, you pick it out of {level.draw_choices}. The rest go back."
    return Section(
        "Into the dark",
        (
            "A step into an empty cell draws a room for it. If the room fits in more than one way, turn it with the "
            "wheel, a right click, R or the arrows, then confirm. One door must face you.",
            *([choice] if level.draw_choices > 1 else ()),
            f"From round 2 the room may be special: a treasure room or a trap. The chance is {chance.base}%, plus "
            f"{chance.per_step}% for each room that you have walked since your last gem or trap, plus "
            f" {chance.lantern}% with a lantern.",
            "When one deck runs out, every room comes from the other. If no door leads into the dark while tiles "
            "remain, a quake breaks new doors open.",
        ),
    )


def _rooms(level: BanditLevel) -> Section:
    supply = {**level.deck, TRAP: level.traps}
    entries = []
    for kind in level.kinds_in_play():
        title = capitalised(room_name(kind)) + (f" ({supply[kind]})" if supply.get(kind) else "")
        entries.append(Entry(str(level.rooms[kind].sprite), title, room_effect(level, kind)))
    return Section("Rooms", tuple(entries))


def _items(level: BanditLevel) -> Section:
    items = {name: item for name, item in items_of(level.items).items() if item.weight}
    return Section(
        "Items",
        (
            f"You can hold {counted(level.hand, 'item')}, and use one a turn, after rolling. It costs no step. "
            "Drag it from the corner of the board onto a ringed bandit.",
            *(Entry(item.sprite, capitalised(name), item_effect(item)) for name, item in items.items()),
        ),
    )


def _theft(level: BanditLevel) -> Section:
    return Section(
        "Theft",
        (
            "Step onto a rival who carries a gem, with room in your own bag, and you roll to steal it: "
            f"{level.theft_roll} or more succeeds. You get one try a turn, and it costs no step.",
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
