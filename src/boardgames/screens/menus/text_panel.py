"""A panel of text to read, with headings and pictures."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from boardgames.engine.manual import Entry, Section
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.scene import Overlay
from boardgames.ui.widgets.buttons import Action, button
from boardgames.ui.widgets.scroller import BAR_ROOM, Scroller

_PICTURE = 60
_TERM = 170


class Reader(Overlay):
    """An entry without a sprite is a term with its meaning beside it."""

    size = (880, 1200)

    def __init__(self, title: str, pages: dict[str, Sequence[Section]]) -> None:
        super().__init__()
        self.title = title
        self.pages = pages
        self.page = next(iter(pages))
        self._scroller = Scroller()

    def picture_of(self, entry: Entry) -> Sprite:
        return entry.sprite

    def _turn_to(self, page: str) -> None:
        self.page, self._scroller = page, Scroller()

    def draw(self, canvas: Canvas) -> None:
        room, gap = self.content.copy(), canvas.px(theme.GAP)
        header = cut_top(room, canvas.px(theme.BUTTON_HEIGHT), canvas.px(14))
        close = cut_right(header, header.h, gap)
        tabs = [cut_right(header, canvas.px(116), gap) for _ in self.pages][::-1] if len(self.pages) > 1 else []
        canvas.text(self.title, header, theme.TITLE)
        for page, rect in zip(self.pages, tabs, strict=False):
            button(canvas, rect, Action(page, partial(self._turn_to, page), selected=page == self.page))
        button(canvas, close, Action("Close", self.close, "close", icon_only=True, default=True, tip="Close (Esc)"))

        blocks = [block for section in self.pages[self.page] for block in (section, *section.parts)]
        heights = [self._height(canvas, block, room.w - canvas.px(BAR_ROOM)) for block in blocks]
        with self._scroller.showing(canvas, room, sum(heights) + gap * len(blocks)) as content:
            for block, height in zip(blocks, heights, strict=True):
                if (rect := cut_top(content, height, gap)).colliderect(self.content):
                    self._draw_block(canvas, rect, block)

    def _height(self, canvas: Canvas, block: Section | Entry | str, width: int) -> int:
        if isinstance(block, Section):
            return canvas.px(40)
        if isinstance(block, str):
            return canvas.text_height(block, width)
        if not block.sprite:
            term = canvas.text_height(block.name, canvas.px(_TERM), theme.LABEL)
            return max(term, canvas.text_height(block.text, width - canvas.px(_TERM)))
        return max(
            canvas.px(_PICTURE), canvas.px(24) + canvas.text_height(block.text, width - canvas.px(_PICTURE + 14))
        )

    def _draw_block(self, canvas: Canvas, rect: Rect, block: Section | Entry | str) -> None:
        if isinstance(block, Section):
            cut_top(rect, canvas.px(8))
            canvas.text(block.title, rect, theme.HEADING, self.accent)
        elif isinstance(block, str):
            canvas.paragraph(block, rect)
        elif not block.sprite:
            canvas.paragraph(block.name, cut_left(rect, canvas.px(_TERM)), theme.LABEL)
            canvas.paragraph(block.text, rect, colour=theme.MUTED)
        else:
            picture = cut_top(cut_left(rect, canvas.px(_PICTURE + 14)), canvas.px(_PICTURE))
            canvas.sprite(self.picture_of(block), (picture.x + picture.h / 2, picture.centery), picture.h)
            canvas.text(block.name, cut_top(rect, canvas.px(24)), theme.LABEL)
            canvas.paragraph(block.text, rect, colour=theme.MUTED)
