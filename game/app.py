"""The loop, the stack of scenes, and the services that scenes share."""

import gc
from dataclasses import replace
from math import inf
from random import Random
from typing import Any

import pygame

from engine.coach.thinker import Thinker
from engine.player.settings import Settings
from engine.saves import Store
from game.base.scene import Scene
from game.display import Display
from game.flow import Flow
from game.host import interface
from game.host.interface import Host
from game.input.gestures import Gesture, Gestures, Kind
from game.input.keys import key_name
from game.play_clock import PlayClock
from game.request import Request
from game.resources import banks
from game.sound import Cue, Sounds
from game.ui.bar import Toast
from game.ui.screen import Screen

STEP_SECONDS = 1 / 120
_LONGEST_CATCH_UP = 0.1  # after a stall, motion slows down rather than spirals
_FIRST_ADVANCE = 1 / 60  # a motion must not skip the time that the host dozed before it began
# How far into a frame the solver may think. One that draws leaves more time to spare.
_BUSY_WHILE_DRAWING, _BUSY_WHILE_STILL = 0.006, 0.012
_LEAST_THINKING = 0.001
_LONGEST_REST = 1  # a still table reads the date only this often
_PACES = {"off": 0, "slow": 1.7, "normal": 1, "fast": 0.55}


class App:
    def __init__(self, host: Host, request: Request, rng: Random) -> None:
        self.host = host
        self.now = host.now()  # the same for all of a frame
        self.store = Store(host.storage, banks(), rng, host.today, host.wall_clock)
        self.profile = self.store.profile
        self.thinker = Thinker(host.now)
        self.display = Display(host, self.settings)
        self.scenes: list[Scene] = []
        self.toast: Toast | None = None
        self.keyboard_in_use = False  # the focus shows only then
        self.is_running = True
        self._sounds = Sounds()
        self._gestures = Gestures()
        self._clock = PlayClock(self)
        self._unspent = 0.0  # time that is too short for a whole step
        self._redraws = {self.now}
        self._resting_until = self.now
        self._has_garbage = self._scene_is_new = False
        self.flow = Flow(self)
        self.flow.open(request)

    # Services

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def screen(self) -> Screen:
        return self.display.screen

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def pace(self) -> float:
        """What the length of every motion is multiplied by. At 0 nothing moves."""
        return 0 if self.host.reduced_motion else _PACES[self.settings.speed]

    def set(self, **changes: Any) -> None:
        self.profile.settings = replace(self.settings, **changes)
        self.save()

    def save(self) -> None:
        """Store the game now. What has to wait for the disk is left to the next calm frame."""
        self.store.save(hurried=True)
        self._clock.note_saved()
        self._tell_of_saving()

    def _finish_saving(self) -> None:
        self.store.catch_up()
        self._tell_of_saving()

    def _tell_of_saving(self) -> None:
        for notice in self.store.take_notices():
            self.say(str(notice))

    def say(self, words: str) -> None:
        """Show a message, and have it spoken. Messages of the same frame show together."""
        self.host.announce(words)
        if self.toast and self.toast.shown_at == self.now and words not in self.toast.words:
            words = f"{self.toast.words} {words}"
        self.toast = Toast.of(words, self.now)
        self.redraw_in(0)
        self.redraw_in(self.toast.until - self.now)

    def hush(self) -> None:
        self.toast = None

    def play_sound(self, cue: Cue) -> None:
        if self.settings.sound:
            self._sounds.play(cue)

    def redraw_in(self, seconds: float) -> float:
        """Ask for a frame to be drawn, and return when that will be."""
        if seconds != inf:
            self._redraws.add(self.now + seconds)
        return self.now + seconds

    def push(self, scene: Scene) -> None:
        if self.toast and self.toast.shown_at < self.now:  # it was about the scene below
            self.hush()
        self._change_scenes([*self.scenes, scene])

    def pop(self) -> None:
        self._change_scenes(self.scenes[:-1])

    def close_dialogs(self) -> None:
        self._change_scenes(self.scenes[:1])

    def switch_to(self, scene: Scene) -> None:
        self._change_scenes([scene])

    def _change_scenes(self, scenes: list[Scene]) -> None:
        if self.scenes:
            self._deliver(self._gestures.cancel())
        before, self.scenes = self.scenes, scenes
        self._scene_is_new = True
        for scene in before:
            if scene not in scenes:
                scene.on_leave()
                self._has_garbage |= not scene.is_dialog
        self.redraw_in(0)

    # The loop

    def frame(self) -> None:
        now, was_resting = self.host.now(), self._is_resting
        elapsed, self.now = now - self.now, now
        self._clock.run(elapsed)
        if self.display.fit(self.settings):
            self._deliver(self._gestures.cancel())
            self.redraw_in(0)
        for event in self.host.events():
            self._handle(event)
        self._deliver(self._gestures.wait(now))
        if self._is_resting:
            return
        self._advance(min(elapsed, _FIRST_ADVANCE if was_resting else _LONGEST_CATCH_UP))
        self.flow.poll()
        self.scene.poll()
        if draws := self._must_draw:
            self._redraws = {time for time in self._redraws if time > now}
            self.display.fit(self.settings)
            self.display.draw(self, self._visible_scenes(), self._unspent)
        else:
            self._do_slow_chores()
        self._resting_until = now if draws or self.thinker.busy else now + _LONGEST_REST
        if self.thinker.busy:
            until = now + (_BUSY_WHILE_DRAWING if draws else _BUSY_WHILE_STILL)
            self.thinker.think(max(_LEAST_THINKING, until - self.host.now()))

    @property
    def spare_seconds(self) -> float:
        """How long the next frame can wait, unless an event arrives."""
        if self._gestures.is_pressed:  # it may become a long press
            return 0
        due = min(self._resting_until, self.now + self._clock.until_tick, *self._redraws)
        return max(0, due - self.now)

    @property
    def _is_resting(self) -> bool:
        return self.now < self._resting_until and not self._must_draw

    @property
    def _must_draw(self) -> bool:
        return min(self._redraws, default=inf) <= self.now

    def _do_slow_chores(self) -> None:
        """A frame that draws nothing can be late without anyone seeing."""
        self._finish_saving()
        if self.settings.sound:
            self._sounds.prepare()
        if self._has_garbage and not self.thinker.busy:
            gc.collect()  # an old table refers to itself, so dozens could pile up otherwise
            self._has_garbage = False

    def _visible_scenes(self) -> list[Scene]:
        """The top scene, and the screen under it if it is a dialog."""
        screen = next(scene for scene in reversed(self.scenes) if not scene.is_dialog)
        return [screen] if screen is self.scene else [screen, self.scene]

    def _advance(self, elapsed: float) -> None:
        moving = [scene for scene in self._visible_scenes() if scene.is_moving]
        if not moving:
            self._unspent = 0
            return
        self._unspent += elapsed
        while self._unspent >= STEP_SECONDS:
            self._unspent -= STEP_SECONDS
            for scene in moving:
                scene.update(STEP_SECONDS)
        self.redraw_in(0)

    def _handle(self, event: pygame.Event) -> None:
        self.redraw_in(0)
        self._clock.handle(event)
        match event.type:
            case pygame.QUIT:
                self.save()
                self._finish_saving()
                self.is_running = False
            case pygame.KEYDOWN if key := key_name(event):
                self.keyboard_in_use = True
                self.scene.on_key(key)
            case pygame.TEXTINPUT if getattr(event, "pasted", False):
                self.scene.on_paste(event.text)
            case pygame.MOUSEWHEEL:
                self.scene.on_wheel(event.y)
            case pygame.WINDOWEXPOSED:
                self.display.repaint()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._deliver(self._gestures.cancel())
                self.save()
                self._finish_saving()
            case pygame.WINDOWFOCUSGAINED | interface.STORAGE_CHANGED:
                self.store.refresh()
                self.save()
            case interface.NODE_FOCUSED:
                self.keyboard_in_use = event.node is not None
                self.scene.on_focus(event.node)
            case interface.NODE_ACTIVATED:
                self.scene.on_activate(event.node)
            case interface.FILE_CHOSEN:
                self.flow.import_file(event.read)
            case interface.NOTICE:
                self.say(event.text)
            case _:
                self._deliver(self._gestures.feed(event, self.display.viewport, self.now))
        self.flow.poll()  # a merge may have replaced the game that the next event would play

    def _deliver(self, gestures: list[Gesture]) -> None:
        for gesture in gestures:
            if gesture.is_double and self._scene_is_new:
                continue  # its first click changed the scene, so it is aimed at nothing here
            if gesture.kind is Kind.PRESS:
                self.keyboard_in_use = self._scene_is_new = False
            self.scene.on_gesture(gesture.zoomed_out(self.screen.zoom))
            self.redraw_in(0)
