"""How a battle went: each side is pictured by the piece that did most."""

from collections import Counter

from boardgames.engine.wording import counted
from boardgames.games.laser_chess.events import Hit
from boardgames.games.laser_chess.pieces import MACHINE, SQUAD, Kind
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Position
from boardgames.ui.match.stage import Stage
from boardgames.ui.match.summary import Standing, Summary, events_of, leader


def summary(stage: Stage[Position, LaserChess]) -> Summary:
    hits, standings, facts = list(events_of(stage, Hit)), [], []
    everyone = [*stage.rules.start().pieces.values(), *stage.shown.pieces.values()]
    for seat, stand_in in ((SQUAD, "grunt"), (MACHINE, "command")):
        dealt = Counter[Kind]()
        for hit in hits:
            if hit.attacker.kind.seat == seat:
                dealt[hit.attacker.kind] += min(hit.damage, hit.victim.hp)
        kinds = [*(kind for kind, _ in dealt.most_common()), *(p.kind for p in everyone if p.kind.seat == seat)]
        left = sum(piece.kind.seat == seat for piece in stage.shown.pieces.values())
        picture = stage.sprite(kinds[0].sprite if kinds else stand_in)
        standings.append(Standing(seat, picture, f"{counted(left, 'piece')} left"))
        if best := leader(dealt):
            side = "squad" if seat == SQUAD else "machine"
            facts.append(f"The {side}'s hardest hitter: {best[0].title}, {best[1]} damage.")
    return Summary(standings, facts)
