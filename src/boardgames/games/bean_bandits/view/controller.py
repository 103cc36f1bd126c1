"""From drags, clicks and keys to requests: throwing the die, walking the bandit, and playing the minigames."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial

from pygame import Rect, Vector2

from boardgames.engine.grid import Cell
from boardgames.engine.rng import Rng
from boardgames.engine.rules import Move
from boardgames.engine.wording import capitalised, counted
from boardgames.games.bean_bandits.events import ItemFound, TheftTried
from boardgames.games.bean_bandits.manual import item_effect, room_effect, room_name
from boardgames.games.bean_bandits.minigames.entrants import entrants_of
from boardgames.games.bean_bandits.minigames.view.live_scene import LiveScene
from boardgames.games.bean_bandits.minigames.view.scene import MinigameScene
from boardgames.games.bean_bandits.notation import END, argument, doors_move, rank_move, use_move, use_of
from boardgames.games.bean_bandits.rules import BeanBandits
from boardgames.games.bean_bandits.state import Phase, Position, has_the_turn
from boardgames.games.bean_bandits.view.dice_tray import DiceTray
from boardgames.games.bean_bandits.view.dungeon.picture import DungeonPicture
from boardgames.games.bean_bandits.view.dungeon.room_choice import RoomChoice
from boardgames.games.bean_bandits.view.item_tray import ItemTray
from boardgames.games.bean_bandits.view.rotation import Rotation
from boardgames.games.bean_bandits.view.spots import HeldItem, OfferedRoom, Somebody, Spot
from boardgames.games.bean_bandits.view.walks import Walk, describe_walk, walks_from, why_no_walk
from boardgames.ui.input import LEFT, Input, Key, Pixel, Press
from boardgames.ui.match.parts import Controller
from boardgames.ui.match.stage import Drop, Stage
from boardgames.ui.widgets.buttons import Action
from boardgames.ui.zooming.pan_and_zoom import PanAndZoom


class BanditController(Controller[Position, BeanBandits, Spot]):
    def __init__(self, stage: Stage[Position, BeanBandits], picture: DungeonPicture) -> None:
        super().__init__(stage)
        self.camera = picture.camera
        self.pan_and_zoom = PanAndZoom(self.camera, self.fit_the_dungeon, "Fit the dungeon")
        self.tray = DiceTray(stage, self.rules.level.die, on_throw=self.throw)
        self.dice = self.tray.dice
        self.items, self.choice = ItemTray(picture), RoomChoice(picture)
        self._picture = picture
        self._walks: tuple[Position, dict[Cell, Walk]] | None = None
        self._interrupted: tuple[int, Sequence[Cell]] | None = None
        """How long the log will be once a theft is rolled or an item drawn, and the rest of the walk that led to it."""
        self._keeps_hold_in: tuple[int, int] | None = None
        """The round and turn in which the bandit was last moved by a click or a key."""

    @property
    def walks(self) -> dict[Cell, Walk]:
        if not self._walks or self._walks[0] is not self.view:
            self._walks = (self.view, walks_from(self.rules, self.view))
        return self._walks[1]

    @property
    def previewed_walk(self) -> Walk | None:
        return self.walks[self.drag.over] if isinstance(self.drag.over, int) and self.stage.caught_up else None

    @property
    def held_items(self) -> Sequence[str]:
        """While a person could use one."""
        return self.view.bandit.items if self._is_due(Phase.STEP) else ()

    @property
    def offered_rooms(self) -> Sequence[str]:
        return self.view.offered if self._is_due(Phase.PICK) else ()

    @property
    def item_targets(self) -> list[Somebody]:
        """Of the item in hand."""
        source = self.drag.selected
        return self._targets_of(source) if isinstance(source, HeldItem) else []

    def _targets_of(self, held: HeldItem) -> list[Somebody]:
        name = self._item_in(held)
        return [Somebody(seat) for seat in self.rules.item_targets(self.view, name)] if name else []

    def _item_in(self, spot: Spot | None) -> str:
        return self.held_items[spot.slot] if isinstance(spot, HeldItem) and spot.slot < len(self.held_items) else ""

    def _is_due(self, phase: Phase) -> bool:
        return self.stage.my_turn and self.stage.caught_up and self.view.phase is phase

    @property
    def rotation(self) -> Rotation | None:
        """While a person has a drawn room in hand."""
        stage, room = self.stage, self._picture.drawn
        return Rotation(stage, room, self.play) if room and stage.my_turn and stage.caught_up else None

    @property
    def _may_roll(self) -> bool:
        return self.dice.is_offered and self.client.may_throw

    # The board.

    def spots(self) -> Iterable[Spot]:
        return (
            [*map(OfferedRoom, self.offered_rooms)] or [*self.item_targets] or [*self.rules.grid.cells, *self._cards()]
        )

    def _cards(self) -> list[Spot]:
        return [*map(OfferedRoom, self.offered_rooms), *map(HeldItem, range(len(self.held_items)))]

    def rect_of(self, spot: Spot) -> Rect:
        match spot:
            case HeldItem(slot):
                return self.items.rect_of(slot, self.view)
            case OfferedRoom(kind):
                return self.choice.cards(self.view)[kind]
            case Somebody(seat):
                return self._picture.rect_of_bandit(seat)
        return self.camera.rect_of(spot)

    def spot_at(self, pos: Pixel) -> Spot | None:
        if card := next((spot for spot in self._cards() if self.rect_of(spot).collidepoint(pos)), None):
            return card
        cell = self.camera.cell_at(pos)
        there = [Somebody(seat) for seat, at in self._picture.standing.items() if at == cell]
        if there and isinstance(self.drag.selected, HeldItem):  # Anywhere in its room will do.
            aimed = [spot for spot in there if spot in self.item_targets] or there
            return min(aimed, key=lambda spot: Vector2(pos).distance_to(self.rect_of(spot).center))
        return cell

    def can_lift(self, spot: Spot) -> bool:
        if isinstance(spot, HeldItem):
            return bool(self._targets_of(spot))
        return self.stage.my_turn and self.view.phase is Phase.STEP and spot == self.view.bandit.at

    def targets(self, source: Spot) -> Collection[Spot]:
        return self._targets_of(source) if isinstance(source, HeldItem) else self.walks

    def lifted(self, source: Spot) -> None:
        super().lifted(source)
        for target in self.item_targets:
            self.camera.keep_in_sight(self.view.bandits[target.seat - 1].at, 0.6)

    def drop(self, source: Spot, target: Spot, released_at: Pixel | None) -> None:
        if isinstance(target, Somebody):
            self.play(use_move(self._item_in(source), None if target.seat == self.view.seat else target.seat))
        elif isinstance(target, int):
            self._drop_bandit(self.view.bandit.at, target, released_at)

    def _drop_bandit(self, source: Cell, target: Cell, released_at: Pixel | None) -> None:
        self._keeps_hold_in = None if released_at else (self.view.round, self.view.turn)
        walk = self.walks[target]
        # A bandit that meets something on the way has to be seen walking there.
        self._walk(walk.path, None if walk.is_eventful else Drop(source, target, released_at))

    def _walk(self, path: Sequence[Cell], drop: Drop | None = None) -> None:
        def keep_the_rest() -> None:
            if self.view.phase in (Phase.THEFT, Phase.ITEM):
                self._interrupted = (len(self.client.steps) + 1, path[path.index(self.view.bandit.at) + 1 :])

        self.play(*(self.rules.step_moves[cell] for cell in path), drop=drop, then=keep_the_rest)

    def refuse(self, source: Spot, target: Spot) -> None:
        if name := self._item_in(source):
            bar = isinstance(target, Somebody) and self.rules.item_bar(self.view, name, target.seat)
            self.stage.say_why(bar or f"put the {name} on a ringed bandit")
        elif isinstance(target, int):
            self.stage.say_why(why_no_walk(self.rules, self.view, target))

    def tap(self, spot: Spot) -> None:
        if isinstance(spot, OfferedRoom):
            self.play(f"pick {spot.kind}")
        elif name := self._item_in(spot):
            is_own = self.view.used_item or self.rules.items[name].is_for_oneself
            bars = {
                seat: self.rules.item_bar(self.view, name, seat) for seat in self.view.order if seat != self.view.seat
            }
            named = (bar.replace("that bandit", self.stage.seat_name(seat)) for seat, bar in bars.items())
            each = "; ".join(dict.fromkeys(named))
            self.stage.say_why(self.rules.item_bar(self.view, name, self.view.seat) if is_own else each)
        elif (rotation := self.rotation) and spot == rotation.room.cell:
            rotation.lay()
        elif self._may_roll:
            self.dice.toss()
        elif self.stage.my_turn and spot in self.walks:  # It shows the way there, and a second click takes it.
            self.drag.select(self.view.bandit.at)

    def arrows_of(self, view: Position, move: Move) -> Sequence[Sequence[Spot]]:
        if self.rules.verb(move) == "use":
            name, rival = use_of(move)
            return [(HeldItem(view.bandit.items.index(name)), Somebody(rival or view.seat))]
        if self.rules.verb(move) == "pick":
            return [(OfferedRoom(argument(move)),)] if argument(move) in self.view.offered else []
        if self.rules.verb(move) == "step":
            return [(view.bandit.at, self.rules.grid.by_name[argument(move)])]
        is_turned = (rotation := self.rotation) and doors_move(rotation.room.doors) == move
        return [(view.target,)] if self.rules.verb(move) == "doors" and not is_turned else []

    def fit_the_dungeon(self) -> None:
        state, self.camera.steered = self.stage.shown, False
        self.camera.frame(state.tiles, afresh=True)
        if state.order:
            self.camera.keep_in_sight(state.bandit.at)

    def handle(self, event: Input) -> bool:
        if (self._may_roll and self.dice.handle(event)) or (self.rotation and self.rotation.handle(event)):
            return True
        if isinstance(event, Key) and (
            card := {str(n): card for n, card in enumerate(self._cards(), 1)}.get(event.name)
        ):
            self._press_by_number(card)
            return True
        pressed = self.spot_at(event.pos) if isinstance(event, Press) and event.button == LEFT else None
        reaches = bool(self.view.order) and pressed == self.view.bandit.at
        if self._may_roll and (reaches or (isinstance(event, Key) and event.name in ("return", "space"))):
            self.dice.toss()
            return True
        is_moving = self.drag.dragging or (self.stage.my_turn and reaches) or pressed in self._cards()
        if isinstance(event, Press) and self.camera.area.collidepoint(event.pos) and not is_moving:
            self.pan_and_zoom.grab(event.pos)
        if self.pan_and_zoom.handle(event):
            if self.pan_and_zoom.panning:
                self.drag.cancel()
            return True
        is_used = self.drag.handle(event)
        if self.drag.by_keyboard and isinstance(self.drag.cursor, int) and isinstance(event, Key):
            self.camera.keep_in_sight(self.drag.cursor, 0.5)
        return is_used

    def _press_by_number(self, card: Spot) -> None:
        """An item is then aimed at its first target, so that Enter uses it."""
        self.drag.cancel()
        if self.can_lift(card):
            self.drag.select(card)
            self.drag.cursor, self.drag.by_keyboard = self.item_targets[0], True
        else:
            self.tap(card)

    # What happens by itself.

    def skipped(self, event: Input) -> None:
        """A bot's turn is many short plans with draws between them, and one click should skip them all."""
        is_on_board = isinstance(event, Press) and self.camera.area.collidepoint(event.pos)
        if is_on_board or (isinstance(event, Key) and event.name == "space"):
            self.stage.is_hurried = self._is_bots_turn and not self.stage.is_rerun

    @property
    def _is_bots_turn(self) -> bool:
        return (seat := has_the_turn(self.view)) is not None and not self.client.is_human(seat)

    def update(self, seconds: float) -> None:
        stage = self.stage
        stage.is_hurried &= self._is_bots_turn
        self.dice.update(seconds)
        if stage.caught_up and self.client.may_report and not stage.unreported:
            self._open_minigame()
        elif stage.caught_up and stage.my_turn:
            self._carry_on()

    def practise(self, contest: str) -> None:
        entrants = entrants_of(self.client.players, self.stage.seat_name)
        gentle = [entrant if entrant.is_human else entrant._replace(player="easy") for entrant in entrants]
        self.stage.open(MinigameScene(contest, gentle, Rng("practice")))

    def _open_minigame(self) -> None:
        """No ranking is logged until it ends, so a game that is left half-way resumes with the same minigame."""
        stage, name = self.stage, self.view.minigames_played[-1]
        entrants, rng = entrants_of(self.client.players, stage.seat_name), Rng(*(s.move for s in self.client.steps))
        if not self.client.open_line:
            stage.open(MinigameScene(name, entrants, rng, lambda ranks: stage.report(rank_move(ranks)), stage.leave))
        elif (line := self.client.open_line()).is_due:
            stage.open(LiveScene(name, entrants, line, stage.leave))

    def _carry_on(self) -> None:
        """After a failed theft or a chest the walk goes on; after a click or a key the bandit stays in hand."""
        if self._interrupted:
            (length, rest), self._interrupted = self._interrupted, None
            events = self.client.steps[-1].events if len(self.client.steps) == length else ()
            has_failed = any(isinstance(event, TheftTried) and not event.succeeded for event in events)
            has_found = any(isinstance(event, ItemFound) for event in events)
            if rest and self.view.phase is Phase.STEP and (has_failed or has_found):
                self._walk(rest)
        elif self._keeps_hold_in == (self.view.round, self.view.turn) and self.can_lift(self.view.bandit.at):
            self._keeps_hold_in = None
            self.drag.select(self.view.bandit.at)

    # The panel.

    def actions(self) -> Sequence[Action]:
        on, finish = self.stage.my_turn and self.view.phase is Phase.STEP, partial(self.play, END)
        quiet, due = on and bool(self.walks), self._may_roll
        end = Action("End turn", finish, "flag", enabled=on, primary=on, quiet=quiet, shortcut="e", key="end-turn")
        if self.rotation:
            return [Action("Lay room", self.rotation.lay, "check", primary=True, shortcut="space", key="lay-room"), end]
        return [Action("Roll", self.dice.toss, "dice", enabled=due, primary=due, shortcut="space", key="roll"), end]

    def shortcuts(self) -> dict[str, str]:
        has_cards = self.rules.level.has_items or self.rules.level.draw_choices > 1
        return {
            "Space": "Roll the die, or lay a drawn room.",
            "R": "Turn a drawn room. So do the wheel, a right click and the arrows.",
            "E": "End the turn.",
            **({"1 2 3": "Take an item in hand, or pick an offered room."} if has_cards else {}),
            "+ − 0": "Zoom in, zoom out, fit the dungeon.",
        }

    def prompt(self) -> str:
        state = self.view
        if self.dice.is_offered:
            return "Click the die, or grab and throw it."
        if not self.stage.my_turn:
            return ""
        if state.phase is Phase.PICK:
            if isinstance(card := self.drag.cursor, OfferedRoom) and card.kind in state.offered:
                return f"{capitalised(room_name(card.kind))}. {room_effect(self.rules.level, card.kind)}"
            return "Click the room that you want to lay here."
        if name := self._item_in(self.drag.selected):
            return f"{item_effect(self.rules.items[name])} Choose a ringed bandit."
        if name := self._item_in(self.drag.cursor):
            return f"{capitalised(name)}: {item_effect(self.rules.items[name])} Drag it onto a bandit."
        if state.phase is Phase.ROTATE:
            return f"Turn the {room_name(state.drawn)} with the wheel, R or a right click, then click it to lay it."
        if walk := self.previewed_walk:
            return describe_walk(self.rules, state, walk)
        leaders = [seat for seat in state.order if state.bandits[seat - 1].gems >= self.rules.level.gems_to_win]
        if state.seat in leaders:
            return "You have enough gems. Get home to escape!"
        if leaders and self.rules.may_steal(state):
            return f"{self.stage.seat_name(leaders[0])} has enough gems to win. Steal one before they get home!"
        if state.bandit.bag == self.rules.level.bag:
            return "Your bag is full. Take it home to stash it."
        verb = "Drag your bandit to" if self.drag.selected is None else "Choose"
        dark = ", or a ? to explore" if state.has_tiles_left else ""
        return f"{counted(state.steps, 'step')} left. {verb} a marked room{dark}." + " Or use an item." * bool(
            self.rules.uses(state)
        )
