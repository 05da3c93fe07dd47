"""What every screen and dialog shares: one list of widgets to draw, press, focus and speak."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from pygame import Vector2

from game.host.interface import Node
from game.input.gestures import Gesture, Kind
from game.ui.bar import Bar
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.widgets import Widget

if TYPE_CHECKING:
    from game.app import App

Shortcuts = Mapping[str, Callable[[], object]]


class Scene:
    is_dialog = False  # a dialog lies over the screen that opened it
    runs_clock = True

    def __init__(self, app: "App") -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.focus: str | None = None  # a button's action, or the board
        self._hovered: str | None = None
        self._pressed: str | None = None

    # What a scene defines

    def build(self) -> list[Widget]:
        """The widgets for the present state and screen size, from the back to the front."""
        raise NotImplementedError

    def shortcuts(self) -> Shortcuts:
        return {}

    @property
    def is_moving(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        """One fixed step of motion."""

    def poll(self) -> None:
        """Once a frame, while this is the top scene."""

    def on_leave(self) -> None:
        """It has been taken off the stack."""

    def on_paste(self, text: str) -> None:
        pass

    def on_wheel(self, notches: float) -> None:
        pass

    def on_felt_gesture(self, gesture: Gesture) -> None:
        """A gesture that did not begin on a button."""

    def toast_widgets(self, words: str) -> list[Widget]:
        return Bar(words).widgets(self.app.screen.safe.inflate(0, -12), at_top=True)

    # Showing

    def lay_out(self) -> None:
        self.widgets = self.build()
        is_top = self is self.app.scene
        for button in self.buttons():
            button.hovered = is_top and button.action == self._hovered
            button.pressed = button.action == self._pressed
            button.focused = is_top and self.app.keyboard_in_use and button.action == self.focus

    def draw(self, canvas: Canvas, lag: float) -> None:
        for widget in self.widgets:
            canvas.clip = widget.clip
            widget.draw(canvas)
        canvas.clip = None

    def nodes(self) -> list[Node]:
        return [node for index, widget in enumerate(self.widgets) if (node := widget.node(index))]

    def mirrored_focus(self) -> str | None:
        return self.focus

    def buttons(self) -> list[Button]:
        return [widget for widget in self.widgets if isinstance(widget, Button)]

    def button(self, action: str | None) -> Button | None:
        return next((button for button in self.buttons() if button.action == action), None)

    def tab_stops(self) -> list[str]:
        return [b.action for b in self.buttons() if b.enabled or b.action == self.focus]

    # Input. Several events can come in one frame, so each is matched against a fresh layout.

    def on_gesture(self, gesture: Gesture) -> None:
        if gesture.kind is Kind.HOVER:
            self._hovered = self._action_at(gesture.point)
            return
        if gesture.kind is Kind.PRESS:
            self.lay_out()
            self._pressed = self._action_at(gesture.point)
        pressed = self._pressed
        if pressed is None:
            self.on_felt_gesture(gesture)
        elif gesture.kind in (Kind.TAP, Kind.DROP, Kind.CANCEL):
            self._pressed = None
            still_on_it = gesture.kind is Kind.DROP and self._action_at(gesture.point) == pressed
            if gesture.kind is Kind.TAP or still_on_it:
                self.press(pressed)

    def on_key(self, key: str) -> None:
        self.lay_out()
        if key in ("tab", "shift+tab") and (stops := self.tab_stops()):
            direction = 1 if key == "tab" else -1
            index = (
                stops.index(self.focus) + direction if self.focus in stops else min(0, direction)
            )
            self.on_focus(stops[index % len(stops)])
        elif key in ("enter", "space") and self.button(self.focus):
            self.press(self.focus)
        elif shortcut := self.shortcuts().get(key):
            shortcut()

    def on_focus(self, key: str | None) -> None:
        self.focus = key

    def on_activate(self, key: str) -> None:
        self.press(key)

    def press(self, action: str | None) -> None:
        self.lay_out()
        button = self.button(action)
        if button and button.enabled:
            button.press()

    def forget_press(self) -> None:
        self._pressed = None

    def _action_at(self, point: Vector2) -> str | None:
        for button in reversed(self.buttons()):
            if button.rect.clip(button.clip or button.rect).collidepoint(point):
                return button.action
        return None
