"""Reasons for Crownfall's hints and reviews."""

from collections.abc import Sequence
from typing import Final

from boardgames.engine.rules import Seat, Step, opponent
from boardgames.engine.search.budget import Budget
from boardgames.engine.teacher import Effort, Teacher, cell_named
from boardgames.engine.wording import counted, listed
from boardgames.games.crownfall.bots.lines import THREAT_CHECK, Replies
from boardgames.games.crownfall.notation import END, MULLIGAN, read_play
from boardgames.games.crownfall.rules import Crownfall
from boardgames.games.crownfall.spots import DeckPile, Graveyard, Slot, Spot
from boardgames.games.crownfall.state import (
    Broke,
    Discarded,
    Drew,
    Fired,
    Mulliganed,
    Placed,
    Position,
    Struck,
    Swapped,
)
from boardgames.games.crownfall.tiles import CROWN, PLAYER, Mover

_POINTS: Final = {"n": "north", "e": "east", "s": "south", "w": "west"}


class CrownTeacher(Teacher[Position]):
    rules: Crownfall
    effort = Effort(look=3_000, looks=190, mistake=0.25)

    def reason(self, steps: Sequence[Step[Position]]) -> str:
        """The weightiest kind of thing that the turn does."""
        names, seat = self.rules.terrain.grid.names, steps[0].seat
        found: dict[str, list[str]] = {
            verb: [] for verb in ("breaks", "strikes", "slips past", "blows", "carries", "lays", "discards")
        }
        for event in (event for step in steps for event in step.events):
            match event:
                case Mulliganed():
                    return "changes a hand that cannot attack"
                case Swapped(other=other, target=cell):
                    found["slips past"].append(f"the {other.kind.title} on {names[cell]}")
                case Struck(striker, _, victim) if victim.kind is CROWN:
                    return f"takes the crown with the {striker.kind.title}"
                case Broke(tile, cell) if tile.seat != seat:
                    found["breaks"].append(f"the {tile.kind.title} on {names[cell]}")
                case Struck(_, _, victim, cell):
                    found["strikes"].append(f"the {victim.kind.title} on {names[cell]}")
                case Fired(mover, piece, stop):
                    found["blows" if mover.seat != piece.seat else "carries"] = [
                        f"the {piece.kind.title} to {names[stop]}"
                    ]
                case Placed(tile, cell):
                    found["lays"].append(f"{tile.kind.a_title} on {names[cell]}")
                case Discarded(_, kind):
                    found["discards"].append(kind.a_title)
        deeds = (f"{verb} {listed(things, most=2)}" for verb, things in found.items() if things)
        return next(deeds, "keeps your cards for a later turn")

    def drawback(self, played: Sequence[Step[Position]], better: Sequence[Step[Position]]) -> str:
        if words := self.bad_end(played):
            return words
        start, after = played[0].before, played[-1].after
        if better[-1].after.board.crown_taken:
            return "passes up the crown"
        replies = Replies(self.rules, start, Budget())
        if played[-1].move == END and replies.takes_crown(after.board, 4 * THREAT_CHECK, reorder=True):
            return "leaves the crown in reach of the hand opposite"
        laid, could_lay = (
            sum(isinstance(e, Placed) for step in plan for e in step.events) for plan in (played, better)
        )
        if laid < could_lay:
            return f"lays {counted(laid, 'tile') if laid else 'no tile'} where {could_lay} could go down"
        return self.shortfall(played, better)

    def misfortune(self, steps: Sequence[Step[Position]], seat: Seat) -> str:
        draws = [event for step in steps for event in step.events if isinstance(event, Drew)]
        hands = {
            whose: listed([draw.kind.a_title for draw in draws if draw.seat == drawer], most=3)
            for whose, drawer in (("your", seat), ("the other", opponent(seat)))
        }
        return ", and ".join(f"{whose} deck gave {cards}" for whose, cards in hands.items() if cards)

    def plans_ahead(self, state: Position) -> bool:
        return True

    def subject(self, step: Step[Position]) -> str:
        if step.move in (END, MULLIGAN):
            return ""
        return f"the {self.rules.kinds[read_play(step.move)[0]].title} in your hand"

    def is_attack(self, step: Step[Position]) -> bool:
        """A mover that would carry its piece into a strike, were the turn to end now."""
        laid = next((event.tile for event in step.events if isinstance(event, Placed)), None)
        if not isinstance(laid, Mover):
            return False
        firings = (event for event in self.rules.apply(step.after, END)[1] if isinstance(event, Fired))
        return any(firing.mover.cell == laid.cell and firing.target is not None for firing in firings)

    def instruction(self, step: Step[Position]) -> str | None:
        names = self.rules.terrain.grid.names
        for event in step.events:
            match event:
                case Placed(Mover(kind=kind, aim=aim), cell):
                    return f"{kind.title} on {names[cell]}, aimed {'-'.join(_POINTS[letter] for letter in aim)}."
                case Placed(piece, cell):
                    return f"{piece.kind.title} on {names[cell]}."
        return {END: "End the turn.", MULLIGAN: "Click your deck for a new hand."}.get(step.move)

    def spots_named(self, name: str) -> Sequence[Spot]:
        places: dict[str, Sequence[Spot]] = {
            "hand": [Slot(PLAYER, index) for index in range(self.rules.level.hand)],
            "deck": [DeckPile(PLAYER)],
            "graveyard": [Graveyard(PLAYER)],
            "zone": sorted(self.rules.terrain.zones[PLAYER]),
        }
        return places.get(name) or cell_named(self.rules.terrain.grid, name)
