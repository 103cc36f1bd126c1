"""What `simulate` measures in a finished duel, for anyone balancing spells."""

from boardgames.engine.match import Match
from boardgames.games.wiz_duels.state import SEATS, Duel


def figures(match: Match[Duel]) -> dict[str, float]:
    """A spell counts in the duels in which just one wizard held it: whether that wizard cast it, and won."""
    state, found = match.state, {}
    assert state.outcome
    cast = {seat: {past.plans[seat - 1].spell for past in state.history} - {""} for seat in SEATS}
    held = {seat: cast[seat] | set(state.spells[seat - 1] or ()) for seat in SEATS}
    for name in sorted(held[1] ^ held[2]):
        holder = 1 if name in held[1] else 2
        found[f"{name}_cast"] = float(name in cast[holder])
        found[f"{name}_won"] = float(holder in state.outcome.winners) if state.outcome.winners else 0.5
    return found
