"""The table, its dice and its wizards, beside the strip of earlier rounds."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from boardgames.engine.hosting.options import NETWORK_OPTION
from boardgames.engine.rules import CHANCE, Seat, Step, opponent
from boardgames.engine.wording import counted
from boardgames.games.wiz_duels.notation import spread_of
from boardgames.games.wiz_duels.rules import WizDuels
from boardgames.games.wiz_duels.spells import effect, title
from boardgames.games.wiz_duels.state import (
    PLACES,
    ROLLS,
    SEATS,
    Dealt,
    Duel,
    Exchange,
    LeadsShown,
    Placed,
    Rerolled,
    Revealed,
    Rolled,
    SuddenDeath,
)
from boardgames.games.wiz_duels.view import board_art, sounds, spell_cards
from boardgames.games.wiz_duels.view.animation import Animation
from boardgames.games.wiz_duels.view.controller import DuelController
from boardgames.games.wiz_duels.view.dice_arrangement import TRAY
from boardgames.games.wiz_duels.view.history_strip import HistoryStrip, strip_width
from boardgames.games.wiz_duels.view.layout import TableLayout
from boardgames.games.wiz_duels.view.medal_corner import MedalCorner
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, inset
from boardgames.ui.drawing.sprites import Sprite
from boardgames.ui.drawing.tween import Script, wait
from boardgames.ui.match.parts import BoardView
from boardgames.ui.match.stage import Drop, Stage
from boardgames.ui.widgets.buttons import Action, button


class DuelBoard(BoardView[Duel, WizDuels]):
    def __init__(self, stage: Stage[Duel, WizDuels], controller: DuelController) -> None:
        super().__init__(stage)
        self.animation, self._strip = Animation(stage, self.rules, self.client.players), HistoryStrip(self.rules)
        self._medals = MedalCorner(self.rules)
        self._controller, self._dice, self._curtain = controller, controller.dice, controller.curtain

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self._strip.rect = cut_left(area, canvas.px(strip_width(self.rules.level.columns)), canvas.px(10))
        self._medals.arrange(canvas, self._strip.rect)
        layout = TableLayout(self.rules.level, area, self._near_seat(self.stage.shown))
        self.layout = self.animation.layout = self._controller.layout = self._dice.layout = layout
        self._dice.tray.arrange(inset(layout.tray, canvas.px(4)), layout.side * 0.53)
        self._dice.stop()
        self._preparations = self._dice.preparations()

    def _near_seat(self, view: Duel) -> Seat:
        if self._curtain.is_lingering:
            return 2  # The table stays as it was revealed.
        return self.client.seat or (view.seat if self._curtain.is_needed else 1)

    def show(self, view: Duel) -> None:
        dice, near = self._dice, self._near_seat(view)
        is_revealed = view.outcome is not None or self._curtain.is_lingering
        self.animation.reset(view.health, is_revealed)
        self.layout.near, dice.tray.style, dice.tray.count = near, dice.styles[near], self.rules.level.dice_count
        dice.clear()
        if is_revealed:
            dice.lay_both(len(view.history) - 1, view.history[-1])
            self.animation.show_results(view.history[-1])
        else:
            self._lay_round(view)
        is_live = self.stage.shows_latest and not self.client.is_replay
        if dice.unplaced and self.rules.level.is_classic:
            dice.tray.rest(dice.unplaced.faces)
        elif is_live and view.phase in ROLLS and view.seat == self.client.seat:
            dice.tray.offer()
        else:
            dice.tray.clear()

    def _lay_round(self, view: Duel) -> None:
        for seat, (roll, _), plan in zip(SEATS, view.hands, view.plans, strict=True):
            if roll and seat == self.layout.near:
                arrangement = self._dice.lay(len(view.history), seat, roll, plan.lead)
                if plan.spread or self.client.is_replay:
                    arrangement.make(plan.spread or self.rules.lead_of(view, seat))
                arrangement.spell = plan.spell or arrangement.spell
                self._dice.unplaced = None if plan.spread else arrangement
            elif plan.lead:
                self._dice.lay_lead(seat, plan.lead)

    def _next_round(self) -> None:
        self._curtain.stop_lingering()
        self.stage.sound(sounds.DIVIDER_DOWN)
        self.show(self.stage.shown)

    # Motion.

    def animate(self, step: Step[Duel], drop: Drop | None) -> Script:
        if self._is_made_ahead(step):
            return
        for event in step.events:
            match event:
                case Dealt(seat):
                    self.stage.sound(sounds.CAST)
                    yield self.animation.gesture(seat, 0.3)
                case Rolled(seat, None):
                    self.stage.sound(sounds.MUFFLED_ROLL)
                    yield self.animation.gesture(seat, 0.45)
                case Rolled(_, faces) if faces:
                    yield from self._throw(step.after, faces, range(len(faces)))
                case Rerolled(seat, None):
                    yield self.animation.gesture(seat, 0.25)
                case Rerolled(seat, faces) if faces:
                    yield from self._throw(step.after, faces, step.before.plans[seat - 1].again)
                case Placed(_):
                    yield from self._seal(step)
                case LeadsShown(leads):
                    self._dice.lay_lead(far := opponent(self.layout.near), leads[far - 1])
                    yield from self.animation.show_leads()
                case Revealed(exchange):
                    yield from self._reveal(step, exchange)
                case SuddenDeath(left):
                    self.stage.sound(sounds.SUDDEN_DEATH)
                    yield from self.animation.announce("Sudden death", f"{counted(left, 'round')} left", 1)

    @property
    def _is_at_once(self) -> bool:
        """Between two machines, both wizards play at the same time."""
        return NETWORK_OPTION in self.client.options and len(self.client.people) == 1 and not self.stage.is_rerun

    def _is_made_ahead(self, step: Step[Duel]) -> bool:
        """Seat 2 is told that seat 1 has moved before it has, so that it need not wait."""
        return self._is_at_once and self.client.people == [2] and step.before.seat == 1

    def _throw(self, after: Duel, faces: Sequence[int], thrown: Sequence[int]) -> Script:
        dice = self._dice
        dice.tray.count, dice.in_the_air = len(faces), thrown
        yield from dice.tray.roll(faces)
        if not self.rules.level.is_classic:
            self._lay_round(after)
            dice.gather(thrown)
            yield wait(theme.SLIDE)

    def _seal(self, step: Step[Duel]) -> Script:
        arrangement = self._dice.unplaced
        if arrangement and step.seat == self.layout.near:
            spread = spread_of(step.move, self.rules.level.columns).plus(self.rules.lead_of(step.before, step.seat))
            if arrangement.moves_to(spread):  # In a replay, nobody has dragged them there.
                with self._dice.gliding(arrangement):
                    arrangement.make(spread)
                yield wait(theme.SLIDE)
        self.stage.sound(sounds.SEAL)
        yield self.animation.gesture(step.seat, 0.2)

    def _reveal(self, step: Step[Duel], exchange: Exchange) -> Script:
        self._dice.unplaced = None
        self._dice.lay_both(len(step.before.history), exchange)
        yield from self.animation.reveal(exchange, step.after.health)
        if not step.after.outcome and (self.stage.is_rerun or not self._curtain.is_needed):
            yield from self.animation.clear_table()

    def last_turn(self) -> range:
        """The latest reveal, whichever seat is looking."""
        steps = self.client.steps
        for index in reversed(range(len(steps))):
            if any(isinstance(event, Revealed) for event in steps[index].events):
                return range(index, index + 1)
        return range(0)

    @property
    def busy(self) -> bool:
        return self._dice.busy

    def update(self, seconds: float) -> None:
        settings = self.stage.settings
        if not self.stage.caught_up:
            next(self._preparations, None)
        self._dice.tray.update(seconds)
        self._dice.update(1 if settings.reduced_motion else seconds * settings.animation_speed / 100)

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self._strip.rect)
        board_art.paint_table(canvas, self.layout)

    def draw(self, canvas: Canvas) -> None:
        layout, animation = self.layout, self.animation
        far = opponent(layout.near)
        self._strip.draw(canvas, self.stage.shown.history, layout.near)
        self._medals.draw(canvas, self.stage.shown)
        animation.draw_wizards(canvas, self.stage.seat_name)
        self._draw_markings(canvas)
        self._draw_dice(canvas, far, min(animation.dice_alpha, animation.raised * 2), of_lead=False)
        canvas.keep(board_art.draw_divider, layout, animation.raised, self._far_notice())
        canvas.keep(board_art.draw_plates, layout)
        self._draw_dice(canvas, far, min(animation.dice_alpha, animation.lead_alpha), of_lead=True)
        self._draw_spells(canvas)
        for of_lead in (True, False):
            self._draw_dice(canvas, layout.near, animation.dice_alpha, of_lead)
        if layout.near not in self._dice.on_table or self._dice.in_the_air:
            self._dice.tray.draw(canvas)
        animation.draw_magic(canvas)
        self._curtain.draw(canvas, layout.rows)
        self._draw_below_reveal(canvas)

    def _picture(self, spell: str) -> Sprite:
        return self.stage.sprite(self.rules.spell(spell).sprite or "spell")

    def _draw_spells(self, canvas: Canvas) -> None:
        controller, layout, far = self._controller, self.layout, opponent(self.layout.near)
        spell_cards.draw_backs(canvas, layout.far_hand, self.rules.spell_count(self.stage.shown, far))
        own = self._dice.on_table.get(layout.near)
        for index, name in enumerate(controller.hand):
            look = self._picture(name), title(name), own is not None and own.spell == name, controller.may_cast
            spell_cards.draw_in_hand(canvas, layout.spell_card(index), *look)

    def _draw_below_reveal(self, canvas: Canvas) -> None:
        """The spells that were cast and the button that two people press to go on."""
        room, cast = inset(self.layout.below, canvas.px(4)), self.animation.cast
        casters = [seat for seat in SEATS if cast[seat - 1]]
        if self._curtain.is_needed:
            foot = cut_bottom(room, canvas.px(52), canvas.px(8)) if casters else room
            if self._curtain.is_lingering and self.client.seat == CHANCE:
                onward = Action("Next round", self._next_round, "next", primary=True, default=True)
                button(canvas, centred((min(foot.w, canvas.px(260)), canvas.px(52)), foot.center), onward)
        room = centred((room.w, min(room.h, canvas.px(140))), room.center)
        for seat, place in zip(casters, columns(room, len(casters) or 1, canvas.px(8)), strict=False):
            name, is_countered = cast[seat - 1], self.rules.spell(cast[opponent(seat) - 1]).counter
            words = "The other spell has made it fail." if is_countered else effect(self.rules.spell(name))
            heading, colour = f"{self.stage.seat_name(seat)}: {title(name)}", self.client.game.colour_of(seat)
            spell_cards.draw_plaque(canvas, place, self._picture(name), heading, words, colour)

    def _draw_markings(self, canvas: Canvas) -> None:
        """Lights one column, and everywhere that the die in hand may go."""
        controller, drag, radius = self._controller, self._controller.drag, round(12 * self.layout.unit)
        if (column := focus.number if (focus := controller.space_in_focus) else self.animation.column) is not None:
            canvas.box(self.layout.lane(column), theme.WHITE, radius, border=board_art.BRASS, alpha=0.1)
        over = drag.over
        for target in controller.targets(drag.selected) if drag.selected else ():
            rect, fill = controller.rect_of(target), None if target == TRAY else theme.WHITE
            border, alpha = (theme.WHITE, 0.28) if target == over else (board_art.BRASS, 0.12)
            rounding = rect.w if target.kind == "defence" else radius
            canvas.box(rect, fill, rounding, border=border, width=canvas.px(3), alpha=alpha)

    def _draw_dice(self, canvas: Canvas, seat: Seat, alpha: float, of_lead: bool) -> None:
        if not (arrangement := self._dice.on_table.get(seat)):
            return
        drag, is_own = self._controller.drag, arrangement is self._dice.unplaced
        for die, spot in enumerate(arrangement.spots):
            if (die in arrangement.fixed) != of_lead or (is_own and die in self._dice.in_the_air):
                continue
            if is_own and die in arrangement.marked:
                self._draw_marked(canvas, die)
            elif not is_own or spot not in (drag.selected, drag.airborne):
                self._dice.draw(canvas, seat, die, alpha=alpha)
            elif drag.dragging:
                self._dice.draw(canvas, seat, die, alpha=0.25)
            if of_lead and not self._dice.are_revealed:
                space = self.layout.space(seat, arrangement.rows[die], spot.number)
                corner = space.bottomleft + Vector2(0.14, -0.14) * space.w
                canvas.disc(corner, space.w * 0.17, board_art.NIGHT, border=board_art.BRASS, alpha=alpha)
                canvas.icon("eye", corner, space.w * 0.24, board_art.BRASS, alpha)

    def _draw_marked(self, canvas: Canvas, die: int) -> None:
        """One that is to be thrown again."""
        rect = self.layout.rack(die)
        canvas.box(rect, theme.WHITE, rect.w // 6, border=theme.GOLD, width=canvas.px(3), alpha=0.2)
        self._dice.draw(canvas, self.layout.near, die, alpha=0.55)
        canvas.disc(rect.midbottom, rect.w * 0.2, theme.GOLD, border=board_art.NIGHT)
        canvas.icon("restart", rect.midbottom, rect.w * 0.28, board_art.NIGHT)

    def draw_hand(self, canvas: Canvas) -> None:
        dice, near, drag = self._dice, self.layout.near, self._controller.drag
        if dice.unplaced and (spot := drag.airborne or drag.selected) and spot in dice.unplaced.spots:
            die = dice.unplaced.spots.index(spot)
            dice.draw(canvas, near, die, drag.pose(spot, dice.lie_of(near, die).centre))

    def _far_notice(self) -> str:
        rival = opponent(self.layout.near)
        if self.animation.banner_alpha or rival in self._dice.on_table:
            return ""
        name, shown = self.stage.seat_name(rival), self.stage.shown
        if shown.seat == rival:
            return f"{name} is choosing"
        if not (self.client.seat or self._curtain.is_needed):  # Somebody who only watches.
            return f"{name} plays in secret"
        if self.rules.level.lead and shown.phase not in PLACES:
            return f"{name}'s lead will be shown with yours"
        if self._is_at_once:
            return f"{name} places at the same time, in secret"
        return f"{name} " + ("has placed in secret" if rival == 1 else "places next, in secret")
