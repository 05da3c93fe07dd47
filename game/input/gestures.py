"""Mouse and finger events to taps, drags and long presses. A pure state machine."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.host.interface import TOUCH_CANCELLED, Viewport

DRAG_THRESHOLD = 8
DOUBLE_SECONDS = 0.3
DOUBLE_CLICK_REACH, DOUBLE_TAP_REACH = 8, 24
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
    is_double: bool = False  # it began with the second press of a double click or tap

    def zoomed_out(self, zoom: float) -> "Gesture":
        return self._replace(point=self.point / zoom, origin=self.origin / zoom)


@dataclass
class _Press:
    pointer: object  # a finger's id, or the mouse
    origin: Vector2
    began: float
    is_double: bool
    is_resting: bool  # on bare felt, like the thumb that holds the phone
    dragging: bool = False
    is_long: bool = False

    def gesture(self, kind: Kind, point: Vector2) -> Gesture:
        return Gesture(kind, point, self.origin, self.pointer != _MOUSE, self.is_double)


class Gestures:
    """Points are in logical pixels."""

    def __init__(self, is_bare: Callable[[Vector2], bool]) -> None:
        self._is_bare = is_bare
        self._press: _Press | None = None
        self._last_tap: tuple[float, Vector2] | None = None

    def feed(self, event: pygame.Event, viewport: Viewport, now: float) -> list[Gesture] | None:
        """None for an event that is not a pointer's."""
        kind = event.type
        if kind == TOUCH_CANCELLED:
            finger = getattr(event, "finger_id", None)
            is_another = self._press and self._press.pointer not in (finger, _MOUSE)
            return [] if is_another and finger is not None else self.cancel()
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
            return None
        time = getattr(event, "time", now)  # a slow device reads an event well after it happened
        if kind in (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN):
            return self._down(pointer, point, now, self._is_double(pointer, point, time))
        if kind in (pygame.FINGERMOTION, pygame.MOUSEMOTION):
            return self._move(pointer, point)
        return self._up(pointer, point, time)

    @property
    def is_pressed(self) -> bool:
        return self._press is not None and not self._press.is_resting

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

    def _is_double(self, pointer: object, point: Vector2, time: float) -> bool:
        if not self._last_tap:
            return False
        when, where = self._last_tap
        reach = DOUBLE_CLICK_REACH if pointer == _MOUSE else DOUBLE_TAP_REACH
        return time - when <= DOUBLE_SECONDS and round(where.distance_to(point), 2) <= reach

    def _down(self, pointer: object, point: Vector2, now: float, is_double: bool) -> list[Gesture]:
        earlier, self._last_tap = self._press, None
        if earlier and earlier.pointer != pointer and not earlier.is_resting:
            return self.cancel()
        # Otherwise the earlier press only rests, or its release never arrived.
        unfinished = [] if earlier and earlier.is_resting else self.cancel()
        self._press = _Press(pointer, point, now, is_double, self._is_bare(point))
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

    def _up(self, pointer: object, point: Vector2, time: float) -> list[Gesture]:
        press = self._press
        if not press or press.pointer != pointer:
            return []
        last_motion = self._move(pointer, point)
        self._press = None
        if not press.dragging and not press.is_double:
            self._last_tap = time, point
        return [*last_motion, press.gesture(Kind.DROP if press.dragging else Kind.TAP, point)]
