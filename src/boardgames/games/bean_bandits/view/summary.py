"""How a raid went: every bandit's haul, and who was best at what."""

from collections import Counter

from boardgames.engine.wording import counted
from boardgames.games.bean_bandits.events import Drawn, Ranked, TheftTried, Trapped
from boardgames.games.bean_bandits.rules import BeanBandits
from boardgames.games.bean_bandits.state import Position
from boardgames.games.bean_bandits.view.dungeon.board_art import bandit_art
from boardgames.ui.match.stage import Stage
from boardgames.ui.match.summary import Standing, Summary, events_of, leader


def summary(stage: Stage[Position, BeanBandits]) -> Summary:
    standings = []
    for seat, bandit in enumerate(stage.shown.bandits, start=1):
        words = f"{counted(bandit.gems, 'gem')}, {bandit.stash} stashed" if bandit.gems else "No gems"
        standings.append(Standing(seat, bandit_art(seat), words, (bandit.gems, bandit.stash)))
    feats = (
        ("stole", "gem", (event.thief for event in events_of(stage, TheftTried) if event.succeeded)),
        ("won", "minigame", (seat for event in events_of(stage, Ranked) for seat in event.ranking[0])),
        ("explored", "room", (event.seat for event in events_of(stage, Drawn))),
        ("sprang", "trap", (event.seat for event in events_of(stage, Trapped))),
    )
    bests = [(verb, noun, best) for verb, noun, seats in feats if (best := leader(Counter(seats))) and best[1] > 1]
    # Those who lost get their word first.
    bests.sort(key=lambda feat: stage.shown.outcome is not None and feat[2][0] in stage.shown.outcome.winners)
    facts = [f"{stage.seat_name(seat)} {verb} the most {noun}s: {count}." for verb, noun, (seat, count) in bests]
    return Summary(standings, facts)
