"""How a battle went: each side is pictured by the class that did most."""

from collections import Counter

from boardgames.engine.wording import counted
from boardgames.games.high_ground.rules import HighGround
from boardgames.games.high_ground.state import Blow, Position
from boardgames.games.high_ground.units import BLUE, RED, Kind
from boardgames.games.high_ground.view.tokens import in_colours
from boardgames.ui.match.stage import Stage
from boardgames.ui.match.summary import Standing, Summary, events_of, leader


def summary(stage: Stage[Position, HighGround]) -> Summary:
    state, blows, standings, facts = stage.shown, list(events_of(stage, Blow)), [], []
    for seat in (BLUE, RED):
        dealt = Counter[Kind]()
        for blow in blows:
            if blow.striker.seat == seat:
                dealt[blow.striker.kind] += min(blow.damage, blow.victim.hp)
        left = [unit.kind for unit in state.units.values() if unit.seat == seat]
        kinds = [*(kind for kind, _ in dealt.most_common()), *left]
        points = f"{counted(state.points[seat - 1], 'point')}, " if any(state.points) else ""
        picture = in_colours(stage.sprite(kinds[0].sprite if kinds else "soldier"), seat)
        standings.append(Standing(seat, picture, f"{points}{counted(len(left), 'unit')} left"))
        if best := leader(dealt):
            facts.append(
                f"{stage.seat_name(seat)}'s hardest hitter: {best[0].person or best[0].name}, {best[1]} damage."
            )
    return Summary(standings, facts)
