"""The best columns for some dice in one row, found without listing every way to place them."""

from collections.abc import Mapping, Sequence

from boardgames.games.wiz_duels.choices import Strengths
from boardgames.games.wiz_duels.state import Line


class Arranger:
    def __init__(self, worth: Sequence[Mapping[int, int] | Sequence[int]], free: Sequence[int]) -> None:
        """`worth` is by column and then by strength, 0 being an empty space. Ties go by the order of `free`."""
        self._worth, self._free = worth, free
        self.known: dict[tuple[int, Strengths], tuple[int, Strengths]] = {}

    def gain(self, dice: Strengths) -> int:
        """Over leaving the free columns empty."""
        return self._best(0, dice)[0]

    def line(self, dice: Strengths) -> Line:
        line = [0] * len(self._worth)
        for column, strength in zip(self._free, self._best(0, dice)[1], strict=False):
            line[column] = strength
        return tuple(line)

    def _best(self, place: int, dice: Strengths) -> tuple[int, Strengths]:
        """For the free columns from that one on: the gain, and the die in each."""
        if not dice:
            return 0, ()
        if (found := self.known.get((place, dice))) is None:
            worth = self._worth[self._free[place]]
            options = {die: dice[:at] + dice[at + 1 :] for at, die in enumerate(dice)}
            if len(self._free) - place > len(dice):
                options[0] = dice
            for strength, rest in options.items():
                gain, later = self._best(place + 1, rest)
                gain += worth[strength] - worth[0]
                if found is None or gain > found[0]:
                    found = gain, (strength, *later)
            assert found
            self.known[place, dice] = found
        return found
