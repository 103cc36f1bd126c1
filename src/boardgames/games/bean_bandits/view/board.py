"""The dungeon, its bandits and the dice tray, and the order in which a step's events are shown."""

from pygame import Rect, Vector2

from boardgames.engine.rules import Seat, Step
from boardgames.engine.search import distances
from boardgames.engine.turns import Event
from boardgames.engine.wording import counted
from boardgames.games.bean_bandits import GAME, events
from boardgames.games.bean_bandits.bots.routes import Routes
from boardgames.games.bean_bandits.minigames.entrants import entrants_of
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.rooms import TREASURE
from boardgames.games.bean_bandits.rules import BeanBandits
from boardgames.games.bean_bandits.state import Phase, Position, has_the_turn
from boardgames.games.bean_bandits.view import narration
from boardgames.games.bean_bandits.view.animation import Animation
from boardgames.games.bean_bandits.view.controller import BanditController
from boardgames.games.bean_bandits.view.dungeon import markings
from boardgames.games.bean_bandits.view.dungeon.board_art import DARK, art, bandit_art
from boardgames.games.bean_bandits.view.dungeon.floor import Floor, Reach
from boardgames.games.bean_bandits.view.dungeon.picture import BANDIT_SIZE, DungeonPicture
from boardgames.games.bean_bandits.view.dungeon.rotation_bar import draw_rotation_bar
from boardgames.games.bean_bandits.view.interludes import Interludes
from boardgames.games.bean_bandits.view.spots import HeldItem
from boardgames.games.bean_bandits.view.walks import prizes
from boardgames.ui.audio import sounds
from boardgames.ui.drag import Pose
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.drawing.tween import Script
from boardgames.ui.match.parts import BoardView
from boardgames.ui.match.stage import Drop, Stage


class BanditBoard(BoardView[Position, BeanBandits]):
    def __init__(
        self, stage: Stage[Position, BeanBandits], picture: DungeonPicture, controller: BanditController
    ) -> None:
        super().__init__(stage)
        self.picture, self.camera, self.floor = picture, picture.camera, Floor(picture)
        self.animation, self.interludes = Animation(stage, picture), Interludes(stage)
        self._controller, self._drag, self._tray = controller, controller.drag, controller.tray

    @property
    def busy(self) -> bool:
        return self.camera.gliding

    def update(self, seconds: float) -> None:
        self.camera.glide(1 if self.stage.settings.reduced_motion else seconds)
        self.picture.sharpen()

    def show(self, view: Position) -> None:
        self.picture.show(view)
        self.interludes.clear()
        self.camera.frame(view.tiles)
        if has_the_turn(view):
            self.camera.keep_in_sight(view.bandit.at)
        thrower, dice = self.rules.thrower(view), self._tray.dice
        if not self.client.is_human(thrower) or self.client.is_replay or not self.stage.shows_latest:
            dice.clear()
            return
        if not dice.is_offered:
            self.stage.sound(sounds.YOUR_TURN)
            dice.clear()
            self._tray.keep_off(self.camera.rect_of(view.bandit.at))
        self._tray.offer(f"{self.stage.seat_name(view.seat)}, roll!")

    def animate(self, step: Step[Position], drop: Drop | None) -> Script:
        landing = self.camera.to_place(drop.released_at) if drop and drop.released_at else None
        if drop and landing and step.after.target != drop.target:
            return  # A bandit that was carried over a room is not seen in it.
        if step.after.phase is Phase.DRAW and not step.after.offered:
            yield from self.animation.peer(step.seat, step.after.target, landing)
        for event in step.events:
            if isinstance(event, events.RoundBegan):  # Its title is shown over the new order and lanterns.
                self.stage.shown = step.after
                self.picture.show(step.after)
            yield from self._animate_turn(event, landing)
            yield from self._animate_item(event)
            yield from self._animate_interlude(event, step)

    def _animate_turn(self, event: Event, landing: Vector2 | None) -> Script:
        animation, name = self.animation, self.stage.seat_name
        match event:
            case events.Rolled(seat, face, steps):
                yield from self._roll(seat, face, f"{name(seat)} rolls", f"Walk up to {counted(steps, 'room')}")
            case events.Stepped():
                yield from animation.step(event, landing)
            case events.Drawn():
                yield from animation.flip(event)
            case events.Placed(cell, tile):
                yield from animation.lay(event)
                if tile.kind == TREASURE:
                    yield from animation.gleam(cell)
            case events.Quaked():
                yield from animation.quake(event)
            case events.TheftTried(thief, _, face, succeeded):
                yield from animation.sneak_up(event)
                verdict = "Stolen!" if succeeded else "Caught!"
                yield from self._roll(thief, face, f"{self.rules.level.theft_roll} or more steals", verdict)
                yield from animation.steal(event)
            case events.GemReached():
                yield from animation.reach_gem(event)
            case events.Trapped():
                yield from animation.trap(event)
            case events.Stashed():
                yield from animation.stash(event)
            case events.Escaped(seat):
                yield from animation.escape(seat)

    def _animate_item(self, event: Event) -> Script:
        match event:
            case events.StepsChanged():
                yield from self.animation.change_steps(event)
            case events.ItemFound():
                yield from self.animation.find_item(event)
            case events.ItemUsed():
                yield from self.animation.use_item(event)

    def _animate_interlude(self, event: Event, step: Step[Position]) -> Script:
        match event:
            case events.MinigameChosen(name) if self.client.is_contest(step.after) and not self.stage.is_rerun:
                yield from self.interludes.title(KINDS[name].sprite, "Minigame!", KINDS[name].title)
            case events.Ranked() if self.stage.is_rerun or not self.client.is_contest(step.before):
                yield from self.interludes.podium(event, entrants_of(self.client.players, self.stage.seat_name))
            case events.RoundBegan(number, order, _) if number == self.rules.level.max_rounds:
                yield from self.interludes.title(art("skol"), "Last round", "Then the curse of Skol falls.")
            case events.RoundBegan(number, order, _):
                first = f"{self.stage.seat_name(order[0])} goes first."
                yield from self.interludes.title(bandit_art(order[0]), f"Round {number}", first)
            case events.Cursed():
                yield from self.interludes.curse()

    def _roll(self, seat: Seat, face: int, label: str, verdict: str) -> Script:
        self._tray.keep_off(self.camera.rect_of(self.picture.standing[seat]))
        return self._tray.roll(face, 1.2 if self.client.is_human(seat) else 1.8, label, verdict)

    # The picture.

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self._well = area
        self.camera.arrange(inset(area, canvas.px(4)), canvas.unit)
        if not self.camera.steered:
            self._controller.fit_the_dungeon()
        self.camera.glide(9)
        self._tray.arrange(canvas, self.camera.area)
        self._controller.items.arrange(canvas, self.camera.area)
        self._controller.choice.arrange(canvas)
        self.stage.viewport.own_area = self.camera.area

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self._well, DARK)

    def draw(self, canvas: Canvas) -> None:
        picture, camera, walk = self.picture, self.camera, self._controller.previewed_walk
        with canvas.clipped(camera.area):
            self.floor.draw(canvas, self._reach() if self.stage.caught_up else Reach())
            if walk:
                markings.draw_path(canvas, camera, self.view.bandit.at, walk)
            picture.draw_drawn_room(canvas)
            picture.draw_ladder(canvas)
            self._draw_bandits(canvas)
            picture.draw_props(canvas)
            self._tray.draw(canvas)
            self._draw_cards(canvas)
            self._draw_caption(canvas)
            self._controller.pan_and_zoom.draw_buttons(canvas, inset(camera.area, canvas.px(10)).topright)
            if rotation := self._controller.rotation:
                draw_rotation_bar(canvas, picture, rotation.room, rotation.choose, rotation.buttons())
            self.interludes.draw(canvas, camera.area)

    def draw_hand(self, canvas: Canvas) -> None:
        held, items = self._drag.airborne, self._controller.held_items
        if isinstance(held, HeldItem) and held.slot < len(items):
            centre = self._drag.pose(held, self._controller.rect_of(held).center).centre
            canvas.sprite(self.picture.item_art(items[held.slot]), centre, canvas.px(64))
        elif isinstance(held, int):
            self.picture.draw_bandit(canvas, self.stage.shown.seat, self._pose(self.stage.shown.seat))
        if walk := self._controller.previewed_walk:
            with canvas.clipped(self.camera.area):
                markings.draw_path_badges(canvas, self.camera, walk)

    def _draw_cards(self, canvas: Canvas) -> None:
        controller, state = self._controller, self.view
        for target in controller.item_targets:
            rect, colour = controller.rect_of(target), theme.GOOD if target == self._drag.over else theme.WHITE
            canvas.disc(rect.center, rect.w * 0.68, None, border=colour, width=canvas.px(4))
        if controller.held_items:
            usable = [name for name in controller.held_items if self.rules.item_targets(state, name)]
            controller.items.draw(canvas, state, self._drag, usable)
        if controller.offered_rooms:
            controller.choice.draw(canvas, state, self._drag.cursor)

    def _pose(self, seat: Seat) -> Pose:
        at_rest = self.camera.to_pixels(self.picture.bandits[seat].place)
        is_in_hand = seat == has_the_turn(self.stage.shown)
        return self._drag.pose(self.stage.shown.bandit.at, at_rest) if is_in_hand else Pose(at_rest, 0)

    def _draw_bandits(self, canvas: Canvas) -> None:
        state, in_hand = self.stage.shown, self._drag.selected is not None
        tokens, active, size = self.picture.bandits, has_the_turn(state), self.camera.sharp * BANDIT_SIZE
        if active:
            feet = self.camera.to_pixels(tokens[active].place)
            markings.draw_spotlight(canvas, feet, size * round(tokens[active].scale, 1), GAME.colour_of(active))
        for seat in sorted(tokens, key=lambda seat: tokens[seat].place.y + tokens[seat].lift):
            centre = self.camera.to_pixels(tokens[seat].place)
            if seat != active or not isinstance(self._drag.airborne, int):
                self.picture.draw_bandit(canvas, seat, self._pose(seat))
            else:
                canvas.sprite(tokens[seat].sprite, centre, size, scale=tokens[seat].scale, alpha=0.35)
        if active and self.stage.caught_up and self._controller.can_lift(state.bandit.at) and not in_hand:
            above = self.camera.to_pixels(tokens[active].place + Vector2(0.44, -0.5))
            markings.draw_steps_badge(canvas, above, max(canvas.px(24), size * 0.34), str(state.steps))

    def _reach(self) -> Reach:
        """Where the person's bandit can go now; or, for a rival under the pointer, how far its best roll reaches."""
        state, cell, in_hand = self.stage.shown, self._drag.cursor, self._drag.selected is not None
        rivals = [seat for seat, at in self.picture.standing.items() if at == cell]
        if (
            isinstance(cell, int)
            and rivals
            and not self._controller.can_lift(cell)
            and not in_hand
            and has_the_turn(state)
        ):
            routes = Routes(self.rules, state)
            reached = distances(
                routes.onward(cell), routes.clear, self.rules.level.die + self.rules.level.free_steps - 1
            )
            return Reach(tuple(there for there in reached if there in state.tiles), GAME.colour_of(rivals[0]))
        if not self.stage.my_turn or isinstance(self._drag.selected, HeldItem):
            return Reach()
        walks = self._controller.walks
        return Reach(tuple(walks), GAME.colour_of(state.seat), in_hand, prizes(walks))

    def _draw_caption(self, canvas: Canvas) -> None:
        cell, area, dice = self._drag.cursor, self.camera.area, self._tray.dice
        is_idle = self.stage.caught_up and self._drag.selected is None and not self._controller.rotation
        is_idle &= not self._controller.offered_rooms
        if is_idle and not dice.is_held and isinstance(cell, int) and cell in self.stage.shown.tiles:
            words = narration.caption(self.rules, self.stage.shown, cell, self.stage.seat_name)
            is_low = self.camera.rect_of(cell).y > area.centery
            markings.draw_caption(
                canvas, area, words, at_top=is_low or dice.is_offered or bool(self._controller.held_items)
            )
