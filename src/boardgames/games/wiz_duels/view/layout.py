"""Where everything lies on the table, as the wizard on the near side sees it."""

import math
from functools import cache

from pygame import Rect

from boardgames.engine.rules import Seat
from boardgames.games.wiz_duels.level import DuelLevel
from boardgames.games.wiz_duels.view.dice_arrangement import Row
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset


class TableLayout:
    def __init__(self, level: DuelLevel, felt: Rect, near: Seat) -> None:
        self.level = level
        self.felt = felt
        self.near = near
        self.unit = unit = min(felt.h / 696, felt.w / 520)
        """Pixels to a unit of the table's own design, which also serves for thumbnails."""

        room = inset(felt, round(16 * unit))
        self.pitch = int(min(room.w / (level.columns + 0.3), 116 * unit))
        self.side = int(min(self.pitch * 0.92, (room.h - 384 * unit) / 4 + 6 * unit, 100 * unit))
        """Of a space."""
        self._row, gap = round(self.side + 4 * unit), round(42 * unit)
        spare = max(0, room.h - 4 * self._row - gap - round(284 * unit))
        far_band = cut_top(room, round(84 * unit) + spare // 4, round(4 * unit))
        self.rows = cut_top(room, 4 * self._row + gap, round(6 * unit))
        self.divider = centred((self.rows.w, gap), self.rows.center)
        self.far_side = Rect(self.rows.topleft, (self.rows.w, 2 * self._row))

        corner = cut_left(room, round(min(168 * unit, room.w * 0.27)), round(8 * unit))
        self._hand = cut_bottom(room, round(68 * unit), round(8 * unit)) if level.spells else Rect()
        self.tray = room
        self.below = room.union(self._hand) if level.spells else room
        """The tray and the hand of spells, which are both empty during a reveal."""
        corner = centred((corner.w, min(corner.h, corner.w + 84 * unit)), corner.center)
        near_trackers = cut_bottom(corner, round(52 * unit))
        near_name = cut_bottom(corner, round(36 * unit))
        far_wizard = cut_right(far_band, round(far_band.h * 1.15), round(10 * unit))
        beside = centred((far_band.w, 78 * unit), far_band.center)
        far_band = cut_right(beside, round(min(340 * unit, beside.w * 0.72)), round(24 * unit))
        self.far_hand = inset(beside, round(6 * unit), round(10 * unit))
        far_name = cut_top(far_band, round(38 * unit))
        self._wizards = (far_wizard, corner)
        self._names = (far_name, near_name)
        self._trackers = (far_band, near_trackers)
        self._spaces = cache(self._space)

    def _middle_of(self, column: int) -> float:
        """Column a is on the left for both wizards, so that two people at one screen see the same table."""
        return self.rows.centerx + (column - (self.level.columns - 1) / 2) * self.pitch

    def rack(self, die: int) -> Rect:
        """Where a die waits to be placed, on levels whose dice are lined up after a throw."""
        count = self.level.dice_count
        pitch = min(self.tray.w / (count + 0.3), self.tray.h * 0.85, self.side * 1.15)
        return centred((pitch * 0.94,) * 2, (self.tray.centerx + (die - (count - 1) / 2) * pitch, self.tray.centery))

    def spell_card(self, index: int) -> Rect:
        count = max(3, index + 1, *self.level.hand_sizes)
        return columns(self._hand, count, round(6 * self.unit))[index]

    def lane(self, column: int) -> Rect:
        return centred((self._row, self.rows.h), (self._middle_of(column), self.rows.centery))

    def space(self, seat: Seat, row: Row, column: int) -> Rect:
        return self._spaces(seat == self.near, row, column).copy()

    def _space(self, is_near: bool, row: Row, column: int) -> Rect:
        away = self.divider.h / 2 + self._row * (1.5 if row == "attack" else 0.5)
        centre = self._middle_of(column), self.rows.centery + (away if is_near else -away)
        return centred((self.side, self.side), centre)

    def wizard(self, seat: Seat) -> Rect:
        room = self._wizards[seat == self.near]
        return Rect((0, 0), (min(room.size),) * 2).move_to(midbottom=room.midbottom)

    def name(self, seat: Seat) -> Rect:
        return self._names[seat == self.near]

    def tracker_room(self, seat: Seat) -> Rect:
        return self._trackers[seat == self.near]

    def trackers(self, seat: Seat) -> list[Rect]:
        return tracker_places(self.tracker_room(seat), self.level.full_health[seat - 1], seat == self.near)


def tracker_places(room: Rect, count: int, is_centred: bool) -> list[Rect]:
    """They fill as many lines as lets them be largest."""
    per_line = max(range(1, count + 1), key=lambda n: min(room.w / n, room.h / math.ceil(count / n)))
    side = min(room.w / per_line, room.h / math.ceil(count / per_line), room.h * 0.85)
    left = room.centerx - side * per_line / 2 if is_centred else room.right - side * per_line
    return [Rect(left + n % per_line * side, room.y + n // per_line * side, side, side) for n in range(count)]
