import pytest

from boardgames.ui.drawing.canvas import Canvas
from tests.support.full_redraw import full_redraw


@pytest.fixture
def words_on(driver, monkeypatch):
    """Gives the words of a fresh frame."""
    written, write = [], Canvas.text

    def note(canvas, words, *rest, **options):
        written.append(words)
        return write(canvas, words, *rest, **options)

    def read():
        written.clear()
        full_redraw(driver.app)
        return written

    monkeypatch.setattr(Canvas, "text", note)
    return read
