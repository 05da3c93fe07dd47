"""Mouse and finger events to taps, drags and long presses. A pure state machine."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.host.interface import TOUCH_CANCELLED, Viewport

DRAG_THRESHOLD = 8
DOUBLE_CLICK_SECONDS = 0.25
LONG_PRESS_SECONDS = 0.5
_MOUSE = "mouse"


class Kind(Enum):
    HOVER = auto()
    PRESS = auto()
    TAP = auto()
    LONG_PRESS = auto()  # still down: a tap or a drag may yet follow
    RIGHT_CLICK = auto()
    DRAG_START = auto()
    DRAG = auto()
    DROP = auto()
    CANCEL = auto()


class Gesture(NamedTuple):
    kind: Kind
    point: Vector2
    origin: Vector2  # where the press began
    by_finger: bool = False
    is_double: bool = False  # the second click of a double-click

    def zoomed_out(self, zoom: float) -> "Gesture":
        return self._replace(point=self.point / zoom, origin=self.origin / zoom)


@dataclass
class _Press:
    pointer: object  # a finger's id, or the mouse
    origin: Vector2
    began: float
    is_double: bool
    dragging: bool = False
    is_long: bool = False

    def gesture(self, kind: Kind, point: Vector2) -> Gesture:
        return Gesture(kind, point, self.origin, self.pointer != _MOUSE, self.is_double)


class Gestures:
    """Points are in logical pixels."""

    def __init__(self) -> None:
        self._press: _Press | None = None
        self._last_click: tuple[float, Vector2] | None = None

    def feed(self, event: pygame.Event, viewport: Viewport, now: float) -> list[Gesture]:
        kind = event.type
        if kind == TOUCH_CANCELLED:
            return self.cancel()
        if kind in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            pointer = event.finger_id
            # A touch comes as a fraction of the window, which is a hair off a whole pixel.
            point = round(Vector2(event.x * viewport.width, event.y * viewport.height), 2)
        elif kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            if getattr(event, "touch", False):  # an echo of a finger
                return []
            pointer, point = _MOUSE, Vector2(event.pos) * viewport.mouse_scale
            if kind != pygame.MOUSEMOTION and event.button != pygame.BUTTON_LEFT:
                right_click = kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
                return [Gesture(Kind.RIGHT_CLICK, point, point)] if right_click else []
        else:
            return []
        if kind in (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN):
            return self._down(pointer, point, now)
        if kind in (pygame.FINGERMOTION, pygame.MOUSEMOTION):
            return self._move(pointer, point)
        return self._up(pointer, point, now)

    @property
    def is_pressed(self) -> bool:
        return self._press is not None

    def wait(self, now: float) -> list[Gesture]:
        """What the passing of time alone brings."""
        press = self._press
        if not press or press.dragging or press.is_long or now - press.began < LONG_PRESS_SECONDS:
            return []
        press.is_long = True
        return [press.gesture(Kind.LONG_PRESS, press.origin)]

    def cancel(self) -> list[Gesture]:
        press, self._press = self._press, None
        return [press.gesture(Kind.CANCEL, press.origin)] if press else []

    def _down(self, pointer: object, point: Vector2, now: float) -> list[Gesture]:
        if self._press and self._press.pointer != pointer:
            return self.cancel()
        unfinished = self.cancel()  # this pointer's release never arrived
        is_double = False
        if pointer == _MOUSE and self._last_click:
            when, where = self._last_click
            is_near = where.distance_to(point) <= DRAG_THRESHOLD
            is_double = is_near and now - when <= DOUBLE_CLICK_SECONDS
        self._last_click = None
        self._press = _Press(pointer, point, now, is_double)
        return [*unfinished, self._press.gesture(Kind.PRESS, point)]

    def _move(self, pointer: object, point: Vector2) -> list[Gesture]:
        press = self._press
        if not press or press.pointer != pointer:
            return [Gesture(Kind.HOVER, point, point)] if pointer == _MOUSE else []
        if press.dragging:
            return [press.gesture(Kind.DRAG, point)]
        if round(press.origin.distance_to(point), 2) < DRAG_THRESHOLD:
            return []
        press.dragging = True
        return [press.gesture(Kind.DRAG_START, point)]

    def _up(self, pointer: object, point: Vector2, now: float) -> list[Gesture]:
        press = self._press
        if not press or press.pointer != pointer:
            return []
        last_motion = self._move(pointer, point)
        self._press = None
        if pointer == _MOUSE and not press.dragging and not press.is_double:
            self._last_click = now, point
        return [*last_motion, press.gesture(Kind.DROP if press.dragging else Kind.TAP, point)]
