"""Bean Bandits in the window."""

from pygame import Rect, Vector2

from boardgames.engine.rng import Rng
from boardgames.engine.rules import Seat, Step
from boardgames.engine.search import distances
from boardgames.engine.turns import Event
from boardgames.games.bean_bandits import events
from boardgames.games.bean_bandits.bots.routes import Routes
from boardgames.games.bean_bandits.minigames.entrants import Entrant, Ranking
from boardgames.games.bean_bandits.minigames.kinds import KINDS
from boardgames.games.bean_bandits.minigames.scene import MinigameScene
from boardgames.games.bean_bandits.moves import EXTRA_STEPS, FACES, THEFT_NEEDS
from boardgames.games.bean_bandits.notation import rank_move
from boardgames.games.bean_bandits.rooms import TREASURE
from boardgames.games.bean_bandits.setup_options import MINIGAMES_KEY, SKIP
from boardgames.games.bean_bandits.state import Phase, Position, has_the_turn
from boardgames.games.bean_bandits.view import narration, panel_card
from boardgames.games.bean_bandits.view.animation import Animation
from boardgames.games.bean_bandits.view.colours import BANDIT_COLOURS
from boardgames.games.bean_bandits.view.controller import BanditHandling
from boardgames.games.bean_bandits.view.dungeon import markings
from boardgames.games.bean_bandits.view.dungeon.board_art import DARK, art, bandit_art
from boardgames.games.bean_bandits.view.dungeon.floor_cache import FloorCache, Reach
from boardgames.games.bean_bandits.view.dungeon.picture import BANDIT_SIZE
from boardgames.games.bean_bandits.view.interludes import Interludes
from boardgames.games.bean_bandits.view.rotation_bar import draw_turner
from boardgames.games.bean_bandits.view.walks import prizes
from boardgames.ui.audio import sounds
from boardgames.ui.drag import Pose
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.drawing.theme import Colour
from boardgames.ui.drawing.tween import Script
from boardgames.ui.input import LEFT, Input, Key, Press
from boardgames.ui.match.session import Session


class BanditScene(BanditHandling):
    def __init__(self, session: Session[Position]) -> None:
        super().__init__(session)
        self.card_height = panel_card.card_height(self.rules.seats)
        self.animation = Animation(self, self.picture)
        self.interludes = Interludes(self)
        self.floor_cache = FloorCache(self.picture)
        self._just_played_minigame = False
        self._hurrying = False

    def seat_colour(self, seat: Seat) -> Colour:
        return BANDIT_COLOURS[seat]

    def actor(self, step: Step[Position]) -> Seat:
        """A roll or a draw belongs to the bandit that it is made for."""
        return has_the_turn(step.before) or step.seat

    def narrate(self, event: Event, seat: Seat) -> str | None:
        return narration.narrate(self.rules, event, self.seat_name)

    def round_label(self) -> str:
        return f"Round {self.shown.round} of {self.rules.level.max_rounds}"

    def turn_banner(self) -> tuple[str, str, Colour]:
        """A turn stays its player's while chance rolls and draws for them."""
        seat = has_the_turn(self.shown)
        if self.shown.phase in (Phase.MINIGAME, Phase.RANK):
            return "Minigame", "trophy", self.accent
        if seat is None:
            return super().turn_banner()
        return self.banner_of(seat)

    # Time.

    def waits_for_chance(self) -> bool:
        return self.is_persons_roll(self.view) or self._minigame_is_due

    @property
    def _minigame_is_due(self) -> bool:
        is_played = self.match.options.get(MINIGAMES_KEY) != SKIP and not self.session.watching
        return is_played and self.view.phase is Phase.RANK

    @property
    def _is_bots_turn(self) -> bool:
        seat = has_the_turn(self.view)
        return seat is not None and not self.match.is_human(seat) and not self.is_rerun

    @property
    def busy(self) -> bool:
        return super().busy or self.camera.gliding

    def receive(self, event: Input) -> None:
        # A bot's turn is many short plans with draws between them, and one click should skip them all.
        on_board = isinstance(event, Press) and event.button == LEFT and self.camera.area.collidepoint(event.pos)
        if (on_board or (isinstance(event, Key) and event.name == "space")) and not self.caught_up:
            self._hurrying = self._is_bots_turn
        super().receive(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._hurrying:
            self.catch_up()
            self._hurrying = self._is_bots_turn
        self.dice.update(seconds)
        self.camera.glide(1 if self.app.store.settings.reduced_motion else seconds)
        if self.caught_up and self.app.scene is self:
            if self._minigame_is_due:
                self._start_minigame()
            elif self.my_turn:
                self.carry_on()

    def _entrants(self) -> list[Entrant]:
        return [Entrant(seat, self.seat_name(seat), player) for seat, player in enumerate(self.match.players, start=1)]

    def _start_minigame(self) -> None:
        """No ranking is logged until it ends, so a game that is left half-way resumes at the minigame's start."""
        name, rng = self.view.minigames_played[-1], Rng(self.match.seed, "minigame", self.view.round)
        leave = self.close if self.session.returns_to else self.app.navigator.home
        self.app.push(MinigameScene(name, self._entrants(), rng, self._record_ranking, leave))

    def _record_ranking(self, ranking: Ranking) -> None:
        self._just_played_minigame = True
        self.play(rank_move(ranking))
        self._just_played_minigame = False

    # Motion.

    def show(self, state: Position) -> None:
        self.picture.show(state)
        self.interludes.clear()
        self.camera.frame(state.tiles)
        if has_the_turn(state):
            self.camera.keep_in_sight(state.bandit.at)
        if not (self.is_persons_roll(state) and self.shows_latest):
            self.dice.clear()
        elif not self.dice.is_offered:
            self.sound(sounds.YOUR_TURN)
            self.dice.clear()
            self.tray.keep_off(self.rect_of(state.bandit.at))
            self.tray.offer(f"{self.seat_name(state.seat)}, roll!")

    def animate(self, step: Step[Position]) -> Script:
        if step.after.phase is Phase.DRAW:
            yield from self.animation.peer(step.seat, step.after.target, self.dropped and self.dropped[1])
        for event in step.events:
            if isinstance(event, events.RoundBegan):  # Its title is shown over the new order and lanterns.
                self.shown = step.after
                self.picture.show(step.after)
            yield from self._animate_turn(event)
            yield from self._animate_interlude(event)

    def _animate_turn(self, event: Event) -> Script:
        animation = self.animation
        match event:
            case events.Rolled(seat, face, steps):
                yield from self._roll(
                    seat, face, f"{self.seat_name(seat)} rolls", f"{face} + {EXTRA_STEPS} = {steps} steps"
                )
            case events.Stepped() if not self.dropped or self.dropped[0] == event.end:
                yield from animation.step(event, self.dropped and self.dropped[1])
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
                yield from self._roll(
                    thief, face, f"{THEFT_NEEDS} or more steals", "Stolen!" if succeeded else "Caught!"
                )
                yield from animation.steal(event)
            case events.GemReached():
                yield from animation.reach_gem(event)
            case events.Trapped():
                yield from animation.trap(event)
            case events.Stashed():
                yield from animation.stash(event)
            case events.Escaped(seat):
                yield from animation.escape(seat)

    def _animate_interlude(self, event: Event) -> Script:
        match event:
            case events.MinigameChosen(name) if self._minigame_is_due:
                yield from self.interludes.title(KINDS[name].sprite, "Minigame!", KINDS[name].title)
            case events.Ranked() if not self._just_played_minigame:
                yield from self.interludes.podium(event, self._entrants())
            case events.RoundBegan(number, order, _) if number == self.rules.level.max_rounds:
                yield from self.interludes.title(art("skol"), "Last round", "Then the curse of Skol falls.")
            case events.RoundBegan(number, order, _):
                first = f"{self.seat_name(order[0])} goes first."
                yield from self.interludes.title(bandit_art(order[0]), f"Round {number}", first)
            case events.Cursed():
                yield from self.interludes.curse()

    def _roll(self, seat: Seat, face: int, label: str, verdict: str) -> Script:
        self.tray.keep_off(self.rect_of(self.picture.standing[seat]))
        return self.tray.roll(face, 1.2 if self.match.is_human(seat) else 1.8, label, verdict)

    # The picture.

    def arrange(self, canvas: Canvas, area: Rect) -> None:
        self._well = area
        self.camera.arrange(inset(area, canvas.px(4)), canvas.unit)
        if not self.camera.steered:
            self.reframe()
        self.camera.glide(9)
        self.tray.arrange(canvas, self.camera.area)

    def paint_board(self, canvas: Canvas) -> None:
        canvas.panel(self._well, DARK)

    def draw_board(self, canvas: Canvas) -> None:
        picture, camera, walk = self.picture, self.camera, self.previewed_walk
        with canvas.clipped(camera.area):
            self.floor_cache.draw(canvas, self._reach() if self.caught_up else Reach())
            if walk:
                markings.draw_path(canvas, camera, self.view.bandit.at, walk)
            picture.draw_drawn_room(canvas)
            picture.draw_ladder(canvas)
            self._draw_bandits(canvas)
            picture.draw_props(canvas)
            self.tray.draw(canvas)
            self._draw_caption(canvas)
            self.steering.draw(canvas)
            if room := self.room_in_hand:
                draw_turner(canvas, picture, room, self.view.bandit.at, self.choose_doors, self.turner_buttons())
            self.interludes.draw(canvas, camera.area)

    def draw_hand(self, canvas: Canvas) -> None:
        if self.drag.airborne is not None:
            self.picture.draw_bandit(canvas, self.shown.seat, self._pose(self.shown.seat))
        if walk := self.previewed_walk:
            with canvas.clipped(self.camera.area):
                markings.draw_path_badges(canvas, self.camera, walk)

    def draw_card(self, canvas: Canvas, rect: Rect) -> None:
        state = self.shown
        for seat, token in self.picture.bandits.items():  # A gem is counted the moment that it lands.
            state = state.with_bandit(seat, bag=token.bag, stash=token.stash)
        panel_card.draw_card(canvas, rect, self.rules, state, self.seat_name)

    def _pose(self, seat: Seat) -> Pose:
        at_rest = self.camera.to_pixels(self.picture.bandits[seat].place)
        is_in_hand = seat == has_the_turn(self.shown)
        return self.drag.pose(self.shown.bandit.at, at_rest) if is_in_hand else Pose(at_rest, 0)

    def _draw_bandits(self, canvas: Canvas) -> None:
        tokens, active, size = self.picture.bandits, has_the_turn(self.shown), self.camera.sharp * BANDIT_SIZE
        if active:
            feet = self.camera.to_pixels(tokens[active].place)
            markings.draw_spotlight(canvas, feet, size * round(tokens[active].scale, 1), self.seat_colour(active))
        for seat in sorted(tokens, key=lambda seat: tokens[seat].place.y + tokens[seat].lift):
            centre = self.camera.to_pixels(tokens[seat].place)
            if seat != active or self.drag.airborne is None:
                self.picture.draw_bandit(canvas, seat, self._pose(seat))
            else:
                canvas.sprite(tokens[seat].sprite, centre, size, scale=tokens[seat].scale, alpha=0.35)
        if active and self.caught_up and self.can_lift(self.shown.bandit.at) and self.drag.selected is None:
            above = self.camera.to_pixels(tokens[active].place + Vector2(0.44, -0.5))
            markings.draw_steps_badge(canvas, above, max(canvas.px(24), size * 0.34), str(self.shown.steps))

    def _reach(self) -> Reach:
        """Where the person's bandit can go now; or, for a rival under the pointer, how far its best roll reaches."""
        state, cell, in_hand = self.shown, self.drag.cursor, self.drag.selected is not None
        rivals = [seat for seat, at in self.picture.standing.items() if at == cell]
        if cell is not None and rivals and not self.can_lift(cell) and not in_hand and has_the_turn(state):
            routes = Routes(self.rules, state)
            reached = distances(routes.onward(cell), routes.clear, FACES[-1] + EXTRA_STEPS - 1)
            return Reach(tuple(there for there in reached if there in state.tiles), self.seat_colour(rivals[0]))
        if not self.my_turn:
            return Reach()
        return Reach(tuple(self.walks), self.seat_colour(state.seat), in_hand, prizes(self.walks))

    def _draw_caption(self, canvas: Canvas) -> None:
        cell, area = self.drag.cursor, self.camera.area
        is_idle = self.caught_up and self.drag.selected is None and not self.room_in_hand and not self.dice.is_held
        if is_idle and cell is not None and cell in self.shown.tiles:
            words = narration.caption(self.rules, self.shown, cell, self.seat_name)
            is_low = self.rect_of(cell).y > area.centery
            markings.draw_caption(canvas, area, words, at_top=is_low or self.dice.is_offered)
