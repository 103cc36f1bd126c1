"""A small level that uses goals, medals and dialogue, for the screens that show them."""

ERRAND = {
    "game": "high-ground",
    "name": "The Errand",
    "author": "Your name",
    "difficulty": "medium",
    "briefing": "The envoy carries the treaty, and Red would rather it never arrived.\nBring her to the gate.",
    "par": 2,
    "board": ["000000", "011000", "012100", "001100", "000000", "000000"],
    "blue": {"a1": "scout", "b1": "soldier"},
    "red": {"f6": "guard", "f5": "archer"},
    "tags": {"a1": "envoy", "f6": "warden"},
    "win": [{"reach": ["a6", "b6"], "who": "envoy"}],
    "lose": [{"gone": "envoy"}, {"reach": ["f1"], "who": "red"}, {"after_round": 6}],
    "bonus": [{"not": {"after_round": 1}}, {"hold": ["c1"], "who": "blue"}],
    "events": [
        {"when": {"reach": ["a3"], "who": "envoy"}, "say": "I can see the gate from here.", "speaker": "envoy"},
        {"when": {"reach": ["a3"], "who": "envoy"}, "say": "Stop her! Call the riders in.", "speaker": "warden"},
        {"when": {"after_round": 1}, "arrive": {"d6": {"kind": "scout", "side": "red"}}, "ground": {"e3": "x"}},
    ],
}
QUICK_WIN = ["a1-a6"]
"""In round 1, with the first medal."""
SLOW_WIN = ["a1-a3", "wait a3", "wait f6", "b1-c1", "wait c1", "wait f5", "wait f6", "a3-a6"]
"""In round 2, with the second medal."""

CROWDED = {
    **ERRAND,
    "briefing": "All work and no play makes a long briefing. " * 120,
    "win": [{"reach": ["a6"], "who": "envoy", "text": f"Goal {n}, " + "at some length " * 6} for n in range(20)],
    "lose": [{"after_round": 6 + n} for n in range(20)],
    "bonus": [{"not": {"after_round": 1 + n}} for n in range(20)],
    "events": [{"when": {"reach": ["a3"], "who": "envoy"}, "say": "So much to say. " * 40, "speaker": "slinger"}],
}
"""At the limits of the format."""
