from typing import NamedTuple


class Figure(NamedTuple):
    """A measurement. With a baseline from the same run, the target bounds their ratio; without, the value itself."""

    name: str
    value: float
    unit: str
    baseline: float | None = None
    at_most: float | None = None
    at_least: float | None = None

    @property
    def score(self) -> float:
        return self.value if self.baseline is None else self.value / self.baseline

    @property
    def met(self) -> bool:
        too_high = self.at_most is not None and self.score > self.at_most
        return not too_high and (self.at_least is None or self.score >= self.at_least)
