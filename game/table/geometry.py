"""Where each pile and card rests on a board of any size. Pure."""

from typing import NamedTuple

from pygame import FRect, Vector2

from engine.core.position import CELLS, COLUMNS, FOUNDATIONS, Position, Slot
from game.ui.geometry import TOUCH

LONGEST_COLUMN = 19  # seven dealt cards, and a run from queen to ace on the last
SMALLEST_STEP = 11.5  # the least of a covered card that still shows its rank and suit
_NARROWEST_CARD = 20
_LARGE_STRIP = 0.68  # in card widths: any higher, and a rank would not fit beside its suit
_GROUP_GAP = 0.4  # between cells and foundations, in card widths


class Selection(NamedTuple):
    """The last `size` cards of a pile."""

    slot: Slot
    size: int


def top_row(left_handed: bool) -> tuple[Slot, ...]:
    return FOUNDATIONS + CELLS if left_handed else CELLS + FOUNDATIONS


class TableGeometry(NamedTuple):
    width: int  # of a card
    height: int
    pitch: int  # from one column to the next
    left: int
    top: int
    bottom: float
    floor: float  # columns stay above this if they can, to leave a bar clear
    left_handed: bool
    cells: int = len(CELLS)  # those that a table lacks leave bare felt
    large_ranks: bool = False

    @classmethod
    def fit(cls, board: FRect, left_handed: bool, floor: float | None = None) -> "TableGeometry":
        """The largest cards that `board` has room for."""
        room = int(board.width / 8)
        shape = 1.3 if board.height < 400 else 1.52 if room < 64 else 1.4
        width = room - max(2, room // 16)
        while width > _NARROWEST_CARD and _height_needed(width, shape) > board.height:
            width -= 1
        width = max(width, _NARROWEST_CARD)
        pitch = min(room, round(width * 1.22))
        left = round(board.centerx - (7 * pitch + width) / 2)
        floor = board.bottom if floor is None else floor
        height = int(width * shape)
        return cls(width, height, pitch, left, round(board.y), board.bottom, floor, left_handed)

    @property
    def strip(self) -> int:
        """The height of the rank and suit, where nothing squeezes them."""
        if self.large_ranks:
            return min(round(_LARGE_STRIP * self.width), self.height // 2)
        return _strip(self.width)

    @property
    def _spare(self) -> float:
        """The room in a column for its covered cards."""
        return self.bottom - self.columns_top - self.height

    @property
    def columns_top(self) -> int:
        return self.top + self.height + _row_gap(self.width)

    @property
    def area(self) -> FRect:
        return FRect(self.left, self.top, 7 * self.pitch + self.width, self.bottom - self.top)

    @property
    def slots(self) -> tuple[Slot, ...]:
        return COLUMNS + CELLS[: self.cells] + FOUNDATIONS

    @property
    def _pull(self) -> int:
        """How much closer the top row's cards lie than the columns, to part its two groups."""
        gutter = self.pitch - self.width
        wanted = round((self.width * _GROUP_GAP - gutter) / 6)
        return min(gutter, max(gutter // 3, wanted))

    def slot_rect(self, slot: Slot) -> FRect:
        if slot.is_column:
            x, y = self.left + slot.place * self.pitch, self.columns_top
        else:
            index = top_row(self.left_handed).index(slot)
            x = self.left + index * self.pitch + (-index if index < 4 else 7 - index) * self._pull
            y = self.top
        return FRect(x, y, self.width, self.height)

    def step(self, count: int) -> float:
        """How much shows of each covered card in a column of `count`."""
        roomy = max(self.strip, min(self._spare // 11, TOUCH, int(self.height * 0.65)))
        gaps = max(1, count - 1)
        above_floor = max(SMALLEST_STEP, (self._spare - (self.bottom - self.floor)) / gaps)
        return min(roomy, above_floor, self._spare / gaps)

    def strip_for(self, step: float) -> float:
        """The rank's height where `step` of a card shows. Sizes are few, as each is drawn anew."""
        size = float(self.strip)
        while size > max(step + 0.01, SMALLEST_STEP):
            size = max(size * (0.92 if self.large_ranks else 0.84), SMALLEST_STEP)
        return size

    def card_rect(self, slot: Slot, index: int, count: int) -> FRect:
        rect = self.slot_rect(slot)
        return rect.move(0, index * self.step(count)) if slot.is_column else rect

    def pile_rect(self, position: Position, slot: Slot) -> FRect:
        count = len(position.pile(slot))
        return self.slot_rect(slot).union(self.card_rect(slot, max(0, count - 1), count))

    def slot_at(self, point: Vector2) -> Slot | None:
        """The pile that `point` belongs to. A column owns the felt below it, and half a gutter."""
        for slot in self.slots:
            gutter = self.pitch - self.width - (0 if slot.is_column else self._pull)
            lane = self.slot_rect(slot).inflate(gutter, 0)
            if slot.is_column:
                lane.height = self.bottom - lane.top
            if lane.collidepoint(point):
                return slot
        return None

    def cards_at(self, position: Position, point: Vector2) -> Selection | None:
        """The card that shows at `point`, with those that cover it."""
        slot = self.slot_at(point)
        count = len(position.pile(slot)) if slot else 0
        if not slot or not count or point.y >= self.pile_rect(position, slot).bottom:
            return None
        if not slot.is_column:
            return Selection(slot, 1)
        index = int((point.y - self.columns_top) / self.step(count))
        return Selection(slot, max(1, count - index))


def _strip(width: int) -> int:
    return round(min(0.54 * width, 14 + 0.2 * width))


def _row_gap(width: int) -> int:
    return max(6, width // 6)


def _height_needed(width: int, shape: float) -> float:
    """Room for the longest column when squeezed, and for an everyday one when not."""
    everyday = (9 if width > 80 else 7) * _strip(width)
    longest = (LONGEST_COLUMN - 1) * SMALLEST_STEP
    return 2 * int(width * shape) + _row_gap(width) + max(everyday, longest)
