"""The rules of Bean Bandits."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from boardgames.engine.bitboards import bits_of
from boardgames.engine.grid import Cell
from boardgames.engine.rules import Move, Outcome, Seat
from boardgames.engine.turns import Event, On, TurnMachine, When, always
from boardgames.engine.wording import counted, listed
from boardgames.games.bean_bandits import GAME
from boardgames.games.bean_bandits.dungeon import Doors, Tile, doors_of
from boardgames.games.bean_bandits.events import (
    EVENT_TYPES,
    ChestOpened,
    Cursed,
    Drawn,
    Escaped,
    GemReached,
    ItemFound,
    ItemUsed,
    MinigameChosen,
    Offered,
    Placed,
    Quaked,
    Ranked,
    Rolled,
    RoundBegan,
    Stashed,
    Stepped,
    StepsChanged,
    TheftTried,
    Trapped,
)
from boardgames.games.bean_bandits.minigames.entrants import lantern_holders
from boardgames.games.bean_bandits.moves import BanditMoves
from boardgames.games.bean_bandits.notation import END, argument, ranking_of, use_of
from boardgames.games.bean_bandits.objections import objection
from boardgames.games.bean_bandits.rooms import START, TRAP, TREASURE
from boardgames.games.bean_bandits.state import Bandit, Phase, Position


class BeanBandits(BanditMoves):
    """What each move does. `BanditMoves` says which moves there are."""

    event_types = EVENT_TYPES

    def start(self) -> Position:
        level, tiles = self.level, self.first_tiles
        return Position(
            Phase.ORDER,
            bandits=tuple(Bandit(home) for home in self.homes),
            tiles=tiles,
            frontier=bits_of(there for cell in tiles for there in self.dungeon.openings(tiles, cell)),
            deck=_in_stock(level.deck),
            special_deck=_in_stock({TREASURE: level.buried_gems(self.seats), TRAP: level.traps}),
            gems=bits_of(cell for cell, tile in tiles.items() if tile.kind == TREASURE),
        )

    # Stepping and revealing.

    def _roll_steps(self, state: Position, move: Move, events: list[Event]) -> Position:
        face, me = int(argument(move)), state.bandit
        extra = self.level.last_place.steps
        helped = extra if extra and state.is_last(state.seat) else 0
        earned = face + self.level.free_steps + helped
        steps = max(1, earned - me.slowed)
        events.append(Rolled(state.seat, face, steps, helped, earned - steps))
        state = replace(state, steps=steps, used_item=False, sprung=0)
        return state.with_bandit(state.seat, slowed=0, guarded=False) if me.slowed or me.guarded else state

    def _spend_step(self, state: Position, move: Move, _events: list[Event]) -> Position:
        return replace(state, target=self.grid.by_name[argument(move)], steps=state.steps - 1)

    def _leads_into_the_dark(self, state: Position) -> bool:
        return state.target not in state.tiles

    def _draw(self, state: Position, move: Move, events: list[Event]) -> Position:
        """A special room is never a choice: who would pick the trap?"""
        kind, choices = argument(move), min(self.level.draw_choices, len(state.deck))
        if choices < 2 or kind not in state.deck:
            return self._take_room(state, move, events)
        state = replace(state, offered=(*state.offered, kind))
        if len(state.offered) == choices:
            events.append(Offered(state.seat, state.target, state.offered))
        return state

    def _has_drawn(self, state: Position) -> bool:
        return bool(state.drawn)

    def _has_a_choice(self, state: Position) -> bool:
        return len(state.offered) >= max(2, min(self.level.draw_choices, len(state.deck)))

    def _take_room(self, state: Position, move: Move, events: list[Event]) -> Position:
        kind = argument(move)
        if kind in state.deck:
            state = replace(state, drawn=kind, offered=(), deck=_without_one(state.deck, kind))
        else:
            state = replace(state, drawn=kind, special_deck=_without_one(state.special_deck, kind))
        events.append(Drawn(state.seat, state.target, kind, self.rotations(state)))
        return state

    def _is_forced(self, state: Position) -> bool:
        return len(self.rotations(state)) == 1

    def _place_forced(self, state: Position, events: list[Event]) -> Position:
        return self._place(state, self.rotations(state)[0], events)

    def _place_chosen(self, state: Position, move: Move, events: list[Event]) -> Position:
        return self._place(state, doors_of(argument(move)), events)

    def _place(self, state: Position, doors: Doors, events: list[Event]) -> Position:
        cell = state.target
        tiles = {**state.tiles, cell: Tile(state.drawn, doors)}
        events.append(Placed(cell, tiles[cell]))
        frontier = state.frontier & ~(1 << cell) | bits_of(self.dungeon.openings(tiles, cell))
        gems = state.gems | 1 << cell if state.drawn == TREASURE else state.gems
        return replace(state, tiles=tiles, frontier=frontier, gems=gems)

    def _is_sealed(self, state: Position) -> bool:
        if self.is_scattered:
            return bool(state.drawn and self._breaches(state))
        return not state.frontier and state.has_tiles_left

    def _breaches(self, state: Position) -> dict[Cell, Doors]:
        """For the first home that can dig no further, in a dungeon of several parts."""
        dungeon, tiles, digging = self.dungeon, state.tiles, state.has_tiles_left
        for home in self.homes:
            may_dig = digging and dungeon.leads_to_an_opening(tiles, home)
            if not may_dig and (breaches := dungeon.breaches(tiles, dungeon.region(tiles, home), digging)):
                return breaches
        return {}

    def _quake(self, state: Position, events: list[Event]) -> Position:
        cracks = self._breaches(state) if self.is_scattered else self.dungeon.cracks(state.tiles)
        events.append(Quaked(cracks))
        tiles = {cell: Tile(kind, doors | cracks.get(cell, 0)) for cell, (kind, doors) in state.tiles.items()}
        frontier = bits_of(there for cell in tiles for there in self.dungeon.openings(tiles, cell))
        return replace(state, tiles=tiles, frontier=frontier)

    # Entering a tile.

    def _enter(self, state: Position, events: list[Event]) -> Position:
        seat = state.seat
        events.append(Stepped(seat, state.bandits[seat - 1].at, state.target))
        return state.with_bandit(seat, at=state.target)

    def _meets_a_victim(self, state: Position) -> bool:
        return state.victim_at(state.target) is not None and self.may_steal(state)

    def _try_theft(self, state: Position, move: Move, events: list[Event]) -> Position:
        face, thief, victim = int(argument(move)), state.seat, state.victim_at(state.target)
        assert victim is not None
        events.append(TheftTried(thief, victim, face, face >= self.level.theft_roll))
        return replace(_robbed(state, victim) if face >= self.level.theft_roll else state, tried_theft=True)

    def _resolve_room(self, state: Position, events: list[Event]) -> Position:
        cell, kind = state.target, state.tiles[state.target].kind
        if kind == TREASURE:
            state = self._reach_gem(state, events) if state.has_gem(cell) else state
        elif kind == TRAP:
            state = self._spring_trap(state, events)
        elif kind == START:
            state = self._stash(state, events) if cell == self.homes[state.seat - 1] else state
        else:
            state = state.with_bandit(state.seat, count=state.bandit.count + 1)
            state = self._change_steps(state, self.step_changes[kind], events) if kind in self.step_changes else state
        stopped = kind in self.turn_enders and (state.drawn or kind == TRAP)
        return replace(state, drawn="", steps=0 if stopped else state.steps) if stopped or state.drawn else state

    def _change_steps(self, state: Position, change: int, events: list[Event]) -> Position:
        """A room gives steps once a turn, or a bandit could walk for ever. A toll takes what it can, every time."""
        change, here = max(change, -state.steps), 1 << state.target
        if not change or state.sprung & here:
            return state
        events.append(StepsChanged(state.seat, state.target, change))
        return replace(state, steps=state.steps + change, sprung=state.sprung | here * (change > 0))

    def _reach_gem(self, state: Position, events: list[Event]) -> Position:
        taken = state.bandit.bag < self.level.bag
        events.append(GemReached(state.seat, state.target, taken))
        if not taken:
            return state.with_bandit(state.seat, count=0)
        state = replace(state, gems=state.gems & ~(1 << state.target))
        return state.with_bandit(state.seat, bag=state.bandit.bag + 1, count=0)

    def _spring_trap(self, state: Position, events: list[Event]) -> Position:
        if not (state.drawn and state.bandit.bag):
            events.append(Trapped(state.seat, state.target, None))
            return state.with_bandit(state.seat, count=0)
        vault = _newest_empty_vault(state)
        events.append(Trapped(state.seat, state.target, vault))
        return replace(state, gems=state.gems | 1 << vault).with_bandit(state.seat, bag=state.bandit.bag - 1, count=0)

    def _stash(self, state: Position, events: list[Event]) -> Position:
        if state.bandit.bag:
            events.append(Stashed(state.seat, state.bandit.bag))
        return state.with_bandit(state.seat, bag=0, stash=state.bandit.gems)

    # Items.

    def _is_owed_an_item(self, state: Position) -> bool:
        return self.level.last_place.item and not state.bandit.items and state.is_last(state.seat)

    def _finds_a_chest(self, state: Position) -> bool:
        return bool(self.chests) and self.may_open(state, state.target)

    def _open_chest(self, state: Position, events: list[Event]) -> Position:
        events.append(ChestOpened(state.seat, state.target))
        return self._resolve_room(state.with_bandit(state.seat, opened=state.bandit.opened | 1 << state.target), events)

    def _find_item(self, state: Position, move: Move, events: list[Event]) -> Position:
        events.append(ItemFound(state.seat, argument(move)))
        return state.with_bandit(state.seat, items=(*state.bandit.items, argument(move)))

    def _use_item(self, state: Position, move: Move, events: list[Event]) -> Position:
        name, rival = use_of(move)
        item, user, seat = self.items[name], state.seat, rival or state.seat
        me, target, held = state.bandit, state.bandits[seat - 1], list(state.bandit.items)
        held.remove(name)
        state, vault = replace(state, used_item=True).with_bandit(user, items=tuple(held)), None
        match item.effect:
            case "steps":
                state = replace(state, steps=state.steps + item.amount)
            case "guard":
                state = state.with_bandit(user, guarded=True)
            case "steal":
                state = _robbed(state, seat)
            case "slow":
                state = state.with_bandit(seat, slowed=target.slowed + item.amount)
            case "swap":
                state = state.with_bandit(user, at=target.at).with_bandit(seat, at=me.at)
            case "scare":
                vault = _newest_empty_vault(state)
                state = replace(state, gems=state.gems | 1 << vault).with_bandit(seat, bag=target.bag - 1)
        events.append(ItemUsed(user, name, seat, vault))
        return state

    def _is_home_with_gems(self, state: Position) -> bool:
        """Only an item brings that about without a step."""
        return self.has_items and state.bandit.bag > 0 and state.bandit.at == self.homes[state.seat - 1]

    # Turns, rounds and the end.

    def _has_enough(self, state: Position) -> bool:
        return state.bandit.stash >= self.level.gems_to_win

    def _escape(self, state: Position, events: list[Event]) -> Position:
        events.append(Escaped(state.seat))
        return replace(state, outcome=self._outcome(state, GAME.seat_names))

    def _is_out_of_steps(self, state: Position) -> bool:
        return not state.steps

    def _someone_is_waiting(self, state: Position) -> bool:
        return state.turn + 1 < self.seats

    def _next_turn(self, state: Position, _events: list[Event]) -> Position:
        return replace(state, turn=state.turn + 1, steps=0, tried_theft=False)

    def _is_last_round(self, state: Position) -> bool:
        return state.round == self.level.max_rounds

    def _curse(self, state: Position, events: list[Event]) -> Position:
        events.append(Cursed())
        return replace(state, steps=0, outcome=self._outcome(state, GAME.seat_names))

    def _outcome(self, state: Position, names: Sequence[str]) -> Outcome:
        if self._has_enough(state):
            return Outcome((state.seat,), f"{names[state.seat - 1]} escaped with {counted(state.bandit.stash, 'gem')}.")
        scores = [(bandit.gems, bandit.stash) for bandit in state.bandits]
        winners = tuple(seat for seat, score in enumerate(scores, start=1) if score == max(scores))
        best, (gems, stashed) = listed([names[seat - 1] for seat in winners]), max(scores)
        haul = f"{counted(gems, 'gem')}, {stashed} stashed"
        return Outcome(winners, f"The curse of Skol fell after round {state.round}. {best} had the best haul: {haul}.")

    def ending(self, state: Position, names: Sequence[str]) -> str:
        return self._outcome(state, names).reason if state.outcome else ""

    def _has_minigames(self, _state: Position) -> bool:
        return bool(self.level.minigames)

    def _close_round(self, state: Position, _events: list[Event]) -> Position:
        played = () if len(state.minigames_played) == len(self.level.minigames) else state.minigames_played
        return replace(state, steps=0, lanterns=(), minigames_played=played)

    def _choose_minigame(self, state: Position, move: Move, events: list[Event]) -> Position:
        events.append(MinigameChosen(argument(move)))
        return replace(state, minigames_played=(*state.minigames_played, argument(move)))

    def _rank(self, state: Position, move: Move, events: list[Event]) -> Position:
        ranking = ranking_of(move)
        events.append(Ranked(state.minigames_played[-1], ranking))
        order = tuple(seat for group in ranking for seat in state.order if seat in group)
        return self._next_round(replace(state, order=order, lanterns=lantern_holders(ranking)), events)

    def _first_round(self, state: Position, move: Move, events: list[Event]) -> Position:
        order = tuple(seat for (seat,) in ranking_of(move))
        events.append(RoundBegan(1, order, ()))
        return replace(state, order=order)

    def _next_round(self, state: Position, events: list[Event]) -> Position:
        events.append(RoundBegan(state.round + 1, state.order, state.lanterns))
        return replace(state, round=state.round + 1, turn=0, steps=0, tried_theft=False)

    turns = TurnMachine(
        On(Phase.ORDER, "order", do=_first_round, to=Phase.ROLL),
        # A turn: roll, then step until the steps run out or the player stops.
        On(Phase.ROLL, "roll", do=_roll_steps, to=Phase.ROLLED),
        When(Phase.ROLLED, _is_owed_an_item, to=Phase.ITEM),
        When(Phase.ROLLED, always, to=Phase.STEP),
        On(Phase.ITEM, "item", do=_find_item, to=Phase.STEP),
        When(Phase.STEP, _is_home_with_gems, do=_stash),
        When(Phase.STEP, _has_enough, do=_escape, to=Phase.OVER),
        When(Phase.STEP, _is_out_of_steps, to=Phase.TURN_END),
        On(Phase.STEP, "step", do=_spend_step, to=Phase.DOORWAY),
        On(Phase.STEP, "use", do=_use_item),
        On(Phase.STEP, END, to=Phase.TURN_END),
        # An empty cell is revealed before it is entered.
        When(Phase.DOORWAY, _leads_into_the_dark, to=Phase.DRAW),
        On(Phase.DRAW, "draw", do=_draw),
        When(Phase.DRAW, _has_drawn, to=Phase.ROTATE),
        When(Phase.DRAW, _has_a_choice, to=Phase.PICK),
        On(Phase.PICK, "pick", do=_take_room, to=Phase.ROTATE),
        When(Phase.ROTATE, _is_forced, do=_place_forced, to=Phase.DOORWAY),
        On(Phase.ROTATE, "doors", do=_place_chosen, to=Phase.DOORWAY),
        When(Phase.DOORWAY, _is_sealed, do=_quake),
        When(Phase.DOORWAY, always, do=_enter, to=Phase.ENTERED),
        # Theft comes first, then the room.
        When(Phase.ENTERED, _meets_a_victim, to=Phase.THEFT),
        When(Phase.ENTERED, always, to=Phase.ROOM),
        On(Phase.THEFT, "roll", do=_try_theft, to=Phase.ROOM),
        When(Phase.ROOM, _finds_a_chest, do=_open_chest, to=Phase.ITEM),
        When(Phase.ROOM, always, do=_resolve_room, to=Phase.STEP),
        # Everyone takes a turn; then a minigame sets the next round's order.
        When(Phase.TURN_END, _someone_is_waiting, do=_next_turn, to=Phase.ROLL),
        When(Phase.TURN_END, _is_last_round, do=_curse, to=Phase.OVER),
        When(Phase.TURN_END, _has_minigames, do=_close_round, to=Phase.MINIGAME),
        When(Phase.TURN_END, always, do=_next_round, to=Phase.ROLL),
        On(Phase.MINIGAME, "minigame", do=_choose_minigame, to=Phase.RANK),
        On(Phase.RANK, "rank", do=_rank, to=Phase.ROLL),
    )

    # Moves in words.

    def parse(self, text: str) -> Move:
        return self.spellings[text]

    def objection(self, state: Position, move: Move) -> str:
        return objection(self, state, move)


def _in_stock(deck: Mapping[str, int]) -> dict[str, int]:
    return {kind: left for kind, left in deck.items() if left}


def _without_one(deck: Mapping[str, int], kind: str) -> dict[str, int]:
    left = {**deck, kind: deck[kind] - 1}
    if not left[kind]:
        del left[kind]
    return left


def _robbed(state: Position, victim: Seat) -> Position:
    state = state.with_bandit(state.seat, bag=state.bandit.bag + 1)
    return state.with_bandit(victim, bag=state.bandits[victim - 1].bag - 1)


def _newest_empty_vault(state: Position) -> Cell:
    """There is one whenever a gem is in a bag, since each gem came from a room of its own."""
    return [cell for cell, tile in state.tiles.items() if tile.kind == TREASURE and not state.has_gem(cell)][-1]
