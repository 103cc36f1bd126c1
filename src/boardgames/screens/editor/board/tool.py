"""A tool that works on the board in a way of its own, by pointer and by keyboard alike."""

from abc import abstractmethod

from boardgames.engine.grid import Cell
from boardgames.ui.drawing.canvas import Canvas


class Tool:
    is_mirrored = True

    @abstractmethod
    def press(self, cell: Cell) -> None: ...

    def point(self, cell: Cell, pressed: bool) -> None:
        """The cursor has moved."""

    def release(self) -> None:
        """Of the button that `press` told of."""

    def enter(self, cell: Cell) -> None:
        self.press(cell)
        self.release()

    def sweep(self, start: Cell, end: Cell) -> None:
        """Shift and an arrow."""
        self.point(end, pressed=False)

    def delete(self) -> bool:
        """Says whether it used the key."""
        return False

    def cancel(self) -> bool:
        """Gives up whatever is half done. Says whether there was any such thing."""
        return False

    def let_go(self) -> None:
        """The level has changed under it."""
        self.cancel()

    @abstractmethod
    def advice(self) -> str: ...

    def draw(self, canvas: Canvas) -> None:
        """Over the pieces."""
