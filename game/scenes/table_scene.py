"""A screen with cards on it: the table in the middle, controls round it, and a bar at its foot."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from engine.core.position import Move, Slot
from engine.core.session import Session
from game.base.scene import Scene
from game.host.interface import Node
from game.input.gestures import Gesture, Kind
from game.input.keys import ARROWS
from game.layout import regions
from game.table import reader
from game.table.geometry import TableGeometry
from game.table.keyboard import play_key
from game.table.painter import draw_table
from game.table.pointer import Pointer
from game.table.reader import BOARD
from game.table.table import Table
from game.ui import text
from game.ui.bar import Bar
from game.ui.buttons import Button, Look, tray
from game.ui.canvas import Canvas
from game.ui.geometry import grid
from game.ui.widgets import Label, Widget, paragraph

if TYPE_CHECKING:
    from game.app import App


class TableScene(Scene):
    is_playable = True  # if not, its cards are only to be looked at

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self.focus = BOARD
        self._bar_panel: FRect | None = None
        self._fitted: object = None
        self._fit_screen()
        self.use(session)

    def use(self, session: Session) -> None:
        self.session = session
        self.table = Table(self.app, session, self._geometry, self.play)
        self._pointer = Pointer(self.table)

    # What a scene defines

    def play(self, move: Move) -> None:
        """The player has chosen a legal move."""
        raise NotImplementedError

    def controls(self) -> list[Widget]:
        raise NotImplementedError

    def bar(self, area: FRect) -> list[Widget]:
        """What lies at the foot of `area`, its panel first."""
        return []

    # Parts for `controls`

    def toolbar(self, buttons: Sequence[Button], *, is_ordered: bool = False) -> list[Widget]:
        """Mirrored for the left hand, unless the order has a meaning."""
        if self.regions.sideways:
            return tray(self.regions.tools, buttons, columns=2 if len(buttons) > 3 else 1)
        is_mirrored = self.app.settings.left_handed and not is_ordered
        return tray(self.regions.tools, buttons[::-1] if is_mirrored else buttons)

    def title_and_exit(self, title: str) -> list[Widget]:
        """For a scene that the player visits, in place of the modes and levels."""
        modes, levels, info, *_ = self.regions
        done = Button("close", "Done", self.app.pop, Look.SEGMENT, "back")
        if self.regions.sideways:
            corner, below = grid(modes, 2, columns=1)
            lines = paragraph(below.inflate(-8, 0).move(0, 10), title, text.BOLD, align="center")
            return [*tray(corner, [done]), *lines]
        corner = FRect(modes.topleft, (92, modes.height))
        if info.y == modes.y:
            beside = FRect(corner.right + 16, modes.y, levels.width, modes.height)
            heading = Label(beside, title, text.TITLE, align="left", is_heading=True)
        else:
            middle = FRect(modes.topleft, (info.width, modes.height)).inflate(-200, 0)
            heading = Label(middle, title, text.FIGURE, is_heading=True)
        return [*tray(corner, [done]), heading]

    # Showing

    def _fit_screen(self) -> None:
        safe, left_handed = self.app.screen.safe, self.app.settings.left_handed
        if self._fitted != (safe, left_handed):
            self._fitted = safe, left_handed
            self.regions = regions(safe, left_handed)
            self._geometry = TableGeometry.fit(self.regions.board, left_handed)

    def build(self) -> list[Widget]:
        self._fit_screen()
        bar = self.bar(self.regions.board)
        self._bar_panel = bar[0].rect if bar else None
        floor = self._bar_panel.top - 4 if self._bar_panel else self._geometry.floor
        self.table.fit(self._geometry._replace(floor=floor))
        return [*self.controls(), *bar]

    def draw(self, canvas: Canvas, lag: float) -> None:
        # Cards in the hand pass over the controls. At rest they lie under the bar.
        if self.table.held:
            super().draw(canvas, lag)
        self.draw_cards(canvas, lag)
        if not self.table.held:
            super().draw(canvas, lag)

    def draw_cards(self, canvas: Canvas, lag: float) -> None:
        has_keys = self.app.keyboard_in_use and self is self.app.scene and self._is_on_board()
        time = self.table.sprites.time + lag
        draw_table(canvas, self.table, time, show_cursor=has_keys and self.is_playable)

    def toast_widgets(self, words: str) -> list[Widget]:
        """At the foot of the table, or else at the head of the screen if that hides less."""
        table, board = self.table, self.regions.board
        foot = FRect(board.topleft, (board.width, table.geometry.floor - board.top))
        head = FRect(board.x, self.app.screen.safe.y, board.width, board.height)
        lit = table.lit_move
        piles = (lit.source, lit.target) if lit else tuple(Slot)
        cards = [table.geometry.pile_rect(table.position, slot) for slot in piles]

        def hidden_area(widgets: list[Widget]) -> float:
            return sum((part := widgets[0].rect.clip(rect)).width * part.height for rect in cards)

        toast = Bar(words)
        return min(toast.widgets(foot), toast.widgets(head, at_top=True), key=hidden_area)

    def nodes(self) -> list[Node]:
        return [*reader.table_nodes(self.table), *super().nodes()]

    def mirrored_focus(self) -> str | None:
        return self.focus if self.app.keyboard_in_use else None

    @property
    def is_moving(self) -> bool:
        return self.table.sprites.is_moving

    def update(self, seconds: float) -> None:
        self.table.sprites.update(seconds)

    # Input

    def tab_stops(self) -> list[str]:
        return [BOARD, *super().tab_stops()]

    def lay_out(self) -> None:
        super().lay_out()
        if self.focus and not self.button(self.focus):
            self.focus = BOARD

    def _is_on_board(self) -> bool:
        return self.focus in (BOARD, None)

    def on_felt_gesture(self, gesture: Gesture) -> None:
        if gesture.kind is Kind.PRESS:
            self.focus = BOARD
        is_on_bar = self._bar_panel and self._bar_panel.collidepoint(gesture.origin)
        starts_something = gesture.kind not in (Kind.DRAG, Kind.DROP, Kind.CANCEL)
        if self.is_playable and not (is_on_bar and starts_something):
            self._pointer.handle(gesture)

    def on_key(self, key: str) -> None:
        self.lay_out()
        if key in ARROWS and self.is_playable:
            self.focus = BOARD
        is_for_a_button = key in ("enter", "space") and not self._is_on_board()
        if is_for_a_button or not (self.is_playable and play_key(self.table, key)):
            super().on_key(key)

    def on_activate(self, key: str) -> None:
        if self.button(key):
            super().on_activate(key)
        elif self.is_playable:
            reader.activate(self.table, key)
