"""The card for whatever is pointed at, and the log's words."""

from typing import Final

from pygame import Rect

from boardgames.engine.grid import Cell
from boardgames.engine.rules import Seat
from boardgames.engine.turns import Event
from boardgames.engine.wording import capitalised
from boardgames.games.laser_chess.events import Exploded, Hit, Hurt, Moved, Placed, Pushed
from boardgames.games.laser_chess.manual import describe_attack, describe_behaviour, describe_move, describe_terrain
from boardgames.games.laser_chess.pieces import MACHINE, NEUTRAL
from boardgames.games.laser_chess.rules import LaserChess
from boardgames.games.laser_chess.state import Phase, Position
from boardgames.games.laser_chess.view.board_art import SIDE_COLOURS, guards_home_row
from boardgames.games.laser_chess.view.controller import LaserController
from boardgames.games.laser_chess.view.health import draw_health
from boardgames.games.laser_chess.view.legend import draw_legend, marks_in
from boardgames.games.laser_chess.view.markings import AIM
from boardgames.games.laser_chess.view.portrait_row import draw_light, lights_of
from boardgames.games.laser_chess.view.portraits import Portrait, portraits_of
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_left, cut_top, inset, rows
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.match.parts import PanelCard
from boardgames.ui.match.scenario_marks import ScenarioMarks
from boardgames.ui.match.stage import Stage
from boardgames.ui.widgets.buttons import leading_icon

_TITLE: Final = theme.Style("display", 21)
_BRIEFING: Final = (
    ("laser-chess/command", "Destroy every command unit to win."),
    ("laser-chess/drone", "Let no drone reach the striped row."),
)
_MACHINE_S_BRIEFING: Final = (
    ("laser-chess/command", "Destroy the whole squad to win."),
    ("laser-chess/drone", "Or get a drone to the striped row."),
)


class LaserCard(PanelCard[Position, LaserChess]):
    height = 196
    action_rows = 2

    def __init__(
        self, stage: Stage[Position, LaserChess], controller: LaserController, marks: ScenarioMarks[Position]
    ) -> None:
        super().__init__(stage)
        self._controller, self._marks = controller, marks
        level, lines = self.rules.level, _MACHINE_S_BRIEFING if stage.own_seat == 2 else _BRIEFING
        self._briefing = () if level.has_goals else lines if guards_home_row(level) else lines[:1]
        self._legend = marks_in(self.rules)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        state, cursor = self.stage.shown, self._controller.drag.cursor
        cell = (
            cursor
            if cursor is not None and (cursor in state.pieces or self.about_square(cursor))
            else self._controller.in_focus
        )
        if cell is None:
            canvas.stamp(rect, _paint_idle_card, self._briefing, self._legend)
        elif cell in state.pieces:
            portrait = next(one for one in portraits_of(self.stage, state.pieces[cell].seat) if one.cell == cell)
            canvas.keep_in(rect, self._draw_piece, portrait, self.plan_words(cell), state)
        else:
            terrain = state.deck.terrain[cell]
            title = f"{capitalised(terrain.name or 'deck')} on {state.grid.names[cell]}"
            sprite = self.stage.sprite(str(terrain.sprite)) if terrain.name else None
            canvas.stamp(rect, _paint_square_card, sprite, title, self.about_square(cell))

    def _draw_piece(self, canvas: Canvas, rect: Rect, portrait: Portrait, plan: str, state: Position) -> None:
        canvas.stamp(rect, _paint_piece_card, portrait, plan, self._about_piece(state, portrait.cell))

    def _about_piece(self, state: Position, cell: Cell) -> str:
        kind, grid = state.pieces[cell].kind, self.rules.grid
        abilities = () if kind.seat == NEUTRAL else (describe_move(kind, grid), describe_attack(kind, grid))
        return " ".join(filter(None, (*abilities, describe_behaviour(kind), self.about_square(cell))))

    def about_square(self, cell: Cell) -> str:
        """Its terrain and its marks. Empty for bare deck."""
        state = self.stage.shown
        terrain = state.deck.terrain[cell]
        words = describe_terrain(terrain) if terrain.name else ""
        if words and cell in state.pieces:
            words = f"{capitalised(str(terrain.name))}: {words}"
        return f"{words} {self._marks.words_at(state, cell)}".strip()

    def plan_words(self, cell: Cell) -> str:
        """What a piece of the machine's will do after any move that is previewed. Empty if that is unknown."""
        piece, names = self.stage.shown.pieces[cell], self.rules.grid.names
        reply = self._controller.danger.reply(self._controller.previewed_move)
        if reply is None or piece.seat != MACHINE:
            return ""
        if piece.id not in (other.id for other in reply.before.pieces.values()):
            return "This would destroy it."
        moved, attacked = reply.plan_of(piece.id)
        if not (moved or attacked) and reply.after.outcome:
            return "Would win the game." if cell in reply.culprits else "The game would end before it acts."
        move = f"Will move to {names[moved.end]}" if moved else "Will stay put"
        if attacked:
            return f"{move}, and hit {', '.join(names[target] for target in attacked.targets)}."
        return f"{move}, and not attack." if piece.kind.spec.attack else f"{move}."

    def round_label(self) -> str:
        return "Deployment" if self.stage.shown.phase is Phase.DEPLOY else super().round_label()

    def narrate(self, event: Event, seat: Seat) -> str | None:
        names = self.rules.grid.names
        match event:
            case Placed(piece, start, end):
                return f"{piece.kind.title.capitalize()} is placed on {names[end]}, from {names[start]}."
            case Moved(piece, start, end):
                return f"{piece.kind.title.capitalize()} moves from {names[start]} to {names[end]}."
            case Hit(attacker, victim, cell):
                who, whom = attacker.kind.title.capitalize(), f"the {victim.kind.title} on {names[cell]}"
                if victim.kind.armour and not event.damage:
                    return f"{who}'s shot glances off {whom}."
                return f"{who} destroys {whom}." if event.destroys else f"{who} hits {whom} for {event.damage}."
            case Pushed(piece, start, end, _, is_pull) if end != start:
                how = "pulled" if is_pull else "pushed"
                return f"{piece.kind.title.capitalize()} is {how} from {names[start]} to {names[end]}."
            case Exploded(piece, cell):
                return f"The {piece.kind.title} on {names[cell]} explodes."
            case Hurt(victim, cell, damage, cause):
                whom = f"{victim.kind.title} on {names[cell]}"
                if cause == "fall":
                    return f"The {whom} falls, and is gone."
                what = "The blast" if cause == "blast" else "The crash"
                return f"{what} destroys the {whom}." if event.destroys else f"{what} hurts the {whom} for {damage}."
        return None


def _paint_idle_card(
    canvas: Canvas, rect: Rect, briefing: tuple[tuple[str, str], ...], legend: tuple[str, ...]
) -> None:
    """A level's own goals are listed beside the board."""
    canvas.box(rect, theme.WELL)
    room = inset(rect, canvas.px(10))
    for sprite, words in briefing:
        line = cut_top(room, canvas.px(30), canvas.px(2))
        canvas.sprite(sprite, cut_left(line, canvas.px(30), canvas.px(6)).center, line.h)
        canvas.text(words, line, theme.SMALL)
    heading = cut_top(room, canvas.px(24), canvas.px(2))
    canvas.text("Point at any piece to see more.", heading, theme.CAPTION)
    draw_legend(canvas, room, legend)


def _paint_square_card(canvas: Canvas, rect: Rect, sprite: Sprite | None, title: str, words: str) -> None:
    canvas.box(rect, theme.WELL)
    room = inset(rect, canvas.px(10))
    top = cut_top(room, canvas.px(64 if sprite else 32), canvas.px(8))
    if sprite:
        canvas.sprite(sprite, cut_left(top, top.h, canvas.px(12)).center, top.h)
    canvas.text(title, top, _TITLE)
    canvas.paragraph(words, room, theme.SMALL, theme.MUTED)


def _paint_piece_card(canvas: Canvas, rect: Rect, portrait: Portrait, plan: str, words: str) -> None:
    canvas.box(rect, theme.WELL)
    room, piece, kind = inset(rect, canvas.px(10), canvas.px(8)), portrait.piece, portrait.piece.kind
    top = cut_top(room, canvas.px(68), canvas.px(4))
    picture = cut_left(top, top.h, canvas.px(10))
    canvas.glow(picture.center, picture.w * 1.2, SIDE_COLOURS[kind.seat], 0.3)
    canvas.sprite(portrait.sprite, picture.center, picture.w)
    canvas.text(portrait.title, cut_top(top, canvas.px(26), canvas.px(2)), _TITLE)
    health, power = rows(top, 2)
    _draw_fact(canvas, cut_left(health, canvas.px(116)), "heart", f"Health {piece.hp}/{kind.hp}", theme.BAD)
    draw_health(canvas, inset(health, 0, canvas.px(2)), piece.hp, kind.hp, SIDE_COLOURS[kind.seat])
    if kind.seat != NEUTRAL:
        _draw_fact(canvas, power, "sword", f"Power {kind.power}", AIM)
        _draw_status(canvas, cut_top(room, canvas.px(22), canvas.px(4)), portrait, plan)
    canvas.paragraph(words, room, theme.SMALL, theme.MUTED)


def _draw_status(canvas: Canvas, rect: Rect, portrait: Portrait, plan: str) -> None:
    if plan:
        leading_icon(canvas, rect, "eye", theme.BAD, size=18, gap=6)
        canvas.text(plan, rect, theme.CAPTION, theme.BAD)
        return
    for (icon, on, colour), words, place in zip(lights_of(portrait), portrait.status, columns(rect, 2), strict=True):
        draw_light(canvas, cut_left(place, place.h, canvas.px(6)), icon, on, colour)
        canvas.text(words, place, theme.CAPTION, theme.TEXT if on else theme.MUTED)


def _draw_fact(canvas: Canvas, rect: Rect, icon: str, words: str, colour: theme.Colour) -> None:
    leading_icon(canvas, rect, icon, colour, size=16, gap=6)
    canvas.text(words, rect, theme.CAPTION)
