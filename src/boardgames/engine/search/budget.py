"""How much a search may do."""


class Budget:
    """Work that is left, in whatever unit follows a game's real costs. Never seconds, which differ by machine.

    Whatever takes time charges for it, and searches stop soon after it runs out.
    """

    def __init__(self, work: int = 0) -> None:
        self.left = work

    def charge(self, work: int = 1) -> None:
        self.left -= work

    @property
    def spent(self) -> bool:
        return self.left <= 0
