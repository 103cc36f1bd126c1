"""How a duel went."""

from collections import Counter

from boardgames.engine.rules import opponent
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.state import SEATS, Duel
from boardgames.games.wiz_duels.wizards import WIZARDS, portrait_of, tell_of, wizards_among
from boardgames.ui.match.stage import Stage
from boardgames.ui.match.summary import Standing, Summary, leader


def summary(stage: Stage[Duel, WizDuels]) -> Summary:
    state, players = stage.shown, stage.client.players
    facts = [f"The tell: {tell_of(WIZARDS[bot])}" for bot in wizards_among(players)]
    standings = [
        Standing(seat, portrait_of(player, seat), f"{max(0, health)} health left")
        for seat, player, health in zip(SEATS, players, state.health, strict=True)
    ]
    rounds = list(enumerate(state.history, start=1))
    blows = Counter({(seat, at): past.losses[opponent(seat) - 1] for at, past in rounds for seat in SEATS})
    if best := leader(blows):
        (seat, number), damage = best
        facts.append(f"The heaviest round: {stage.seat_name(seat)} dealt {damage} in round {number}.")
    if safest := leader(Counter(seat for _, past in rounds for seat in SEATS if past.losses[seat - 1] <= 0)):
        facts.append(f"{stage.seat_name(safest[0])} came through {counted(safest[1], 'round')} unhurt.")
    return Summary(standings, facts)
