"""The loop. It hands input to the top scene, and is the context that every scene gets."""

from collections.abc import Iterator
from math import inf
from random import Random

import pygame
from pygame import Vector2

from engine.controller.controller import Controller
from engine.controller.request import Request
from game.base.scene import Scene, Stack
from game.context import Place
from game.display import Display
from game.flow import Flow
from game.host import interface
from game.host.interface import Host
from game.host.keys import key_name
from game.input.gestures import Gesture, Gestures, Kind
from game.play_clock import PlayClock
from game.resources import banks, par_lines, puzzle_bank
from game.sound import Cue, Sounds
from game.ui.bar import Toast
from game.ui.screen import Screen
from game.words import worded
from game.words.choice import LanguageChoice
from game.words.language import language_in_use
from game.words.names import sentences

STEP_SECONDS = 1 / 120
ESCAPE_GRACE_SECONDS = 0.5  # after an Esc that closed something, another is one too many
_LONGEST_CATCH_UP = 0.1  # after a stall, motion slows down rather than spirals
_FIRST_ADVANCE = 1 / 60  # a motion must not skip the time that the host dozed before it began
# How far into a frame the solver may think. One that draws leaves more time to spare.
_BUSY_WHILE_DRAWING, _BUSY_WHILE_STILL = 0.006, 0.012
_LONGEST_REST = 1  # a still table reads the date only this often
_PACES = {"off": 0, "slow": 1.7, "normal": 1, "fast": 0.55}


class App:
    def __init__(self, host: Host, request: Request, rng: Random) -> None:
        self.host = host
        self.now = host.now()
        self.controller = Controller(host.storage, banks(), rng, host, puzzle_bank, par_lines)
        setting = self.controller.settings.language
        self.language = LanguageChoice(request.lang, host.languages(), setting)
        self._follow_language()
        self.display = Display(host, self.controller.settings)
        self.stack = Stack(self._leave_scene)
        self.toast: Toast | None = None
        self.keyboard_in_use = False
        self.is_running = True
        self._sounds = Sounds()
        self._gestures = Gestures(self._is_bare)
        self._clock = PlayClock(self.controller)
        self._unspent = 0.0  # time that is too short for a whole step
        self._redraws: set[float] = set()
        self._must_draw = True
        self._resting_until = self.now
        self._escaped_at = -inf
        self._back_depth = 0
        self._fills_screen = False
        self._was_told_to_fill = request.fullscreen  # a flag is for this launch, and is not saved
        self._warming_up = self._warm_up()
        self._flow = Flow(self, self.stack)
        self._flow.open(request)

    # The context

    @property
    def scene(self) -> Scene:
        return self.stack.top

    @property
    def screen(self) -> Screen:
        return self.display.screen

    @property
    def pace(self) -> float:
        return 0 if self.host.reduced_motion else _PACES[self.controller.settings.speed]

    def redraw_in(self, seconds: float) -> float:
        if seconds <= 0:
            self._must_draw = True
            for scene in self.stack.scenes:
                scene.expire()
        elif seconds != inf:
            self._redraws.add(self.now + seconds)
        return self.now + seconds

    def say(self, words: str) -> None:
        """Messages of the same frame show together."""
        self.host.announce(words)
        if self.toast and self.toast.shown_at == self.now and words not in self.toast.words:
            words = sentences(self.toast.words, words)
        self.toast = Toast.of(words, self.now)
        self.redraw_in(0)
        self.redraw_in(self.toast.until - self.now)

    def hush(self) -> None:
        """Only an earlier frame's message has been seen, and so can be taken away."""
        if self.toast and self.toast.shown_at < self.now:
            self.toast = None

    def play_sound(self, cue: Cue) -> None:
        if self.controller.settings.sound:
            self._sounds.play(cue)

    def visit(self, place: Place) -> None:
        self._flow.visit(place)

    def _leave_scene(self) -> None:
        self._deliver(self._gestures.cancel())
        self.hush()
        self.redraw_in(0)

    # The loop

    def frame(self) -> None:
        now, was_resting = self.host.now(), self._is_resting
        elapsed, self.now = now - self.now, now
        if self._clock.run(elapsed, self.scene) or min(self._redraws, default=inf) <= now:
            self._redraws = {time for time in self._redraws if time > now}
            self.redraw_in(0)
        self._fit_display()
        for event in self.host.events():
            self._handle(event)
            self._flow.follow()  # the next event must meet what this one has brought about
        self._deliver(self._gestures.wait(now))
        if self._is_resting:
            return
        self._advance(min(elapsed, _FIRST_ADVANCE if was_resting else _LONGEST_CATCH_UP))
        self.controller.tick()
        self._flow.follow()
        self.scene.poll()
        self._flow.follow()
        if draws := self._must_draw:
            self._draw()
        has_more = draws or self._do_slow_chores()
        thinker = self.controller.thinker
        self._resting_until = now if has_more or thinker.busy else now + _LONGEST_REST
        if thinker.busy and (thinker.is_asked or not self.scene.is_moving):
            left = now + (_BUSY_WHILE_DRAWING if draws else _BUSY_WHILE_STILL) - self.host.now()
            if left > 0 or not draws:
                thinker.think(left)

    @property
    def spare_seconds(self) -> float:
        """How long the next frame can wait, unless an event arrives."""
        if self._must_draw or self._gestures.is_pressed:  # it may become a long press
            return 0
        tick = self.now + self._clock.until_tick(self.scene)
        return max(0, min(self._resting_until, tick, *self._redraws) - self.now)

    @property
    def is_posed(self) -> bool:
        """Whether the screen shows the game's own table at rest, and nothing else."""
        has_message = self.toast is not None and self.now < self.toast.until
        is_busy = self._must_draw or self._gestures.is_pressed or has_message
        return not is_busy and len(self.stack.scenes) == 1 and self.scene.is_posed

    @property
    def _is_resting(self) -> bool:
        return self.now < self._resting_until and not self._must_draw

    def _follow_language(self) -> None:
        language, before = self.language, language_in_use()
        if language.follow(self.controller.settings.language):
            self.host.note_language(language_in_use(), language.setting, bool(language.override))
        if language_in_use() != before:
            self.toast = None  # the new fonts may lack its letters

    def _fit_display(self) -> None:
        self._follow_language()
        while self.language.faults:
            self.say(worded(self.language.faults.pop(0)))
        self._was_told_to_fill &= not self.controller.settings.fullscreen
        wanted = self._was_told_to_fill or self.controller.settings.fullscreen
        if wanted != self._fills_screen:
            self._fills_screen = wanted
            self.host.fill_screen(wanted)
        if self.display.fit(self.controller.settings):
            self._deliver(self._gestures.cancel())
            self.redraw_in(0)

    def _draw(self) -> None:
        self._fit_display()
        toast = self.toast if self.toast and self.now < self.toast.until else None
        opacity = toast.opacity(self.now, self.pace) if toast else 1
        over = self.scene.toast(toast.words) if toast else []
        self.display.draw(self.stack.visible, over, opacity, self._unspent)
        self._must_draw = opacity < 1
        if self._back_depth != (depth := len(self.stack.scenes) - 1):
            self._back_depth = depth
            self.host.allow_back(depth)

    def _do_slow_chores(self) -> bool:
        """A frame that draws nothing can be late without anyone seeing. Says if more are left."""
        self.controller.finish_saving()
        self._flow.follow()
        if self.controller.settings.sound:
            self._sounds.prepare()
        return any(self.host.now() > self.now + _BUSY_WHILE_STILL for _ in self._warming_up)

    def _warm_up(self) -> Iterator[None]:
        """The menu is left out of the start, and is soon wanted."""
        from game.dialogs.menu import Menu

        yield
        menu = Menu(self)
        menu.stack = self.stack
        for widget in menu.build():
            yield
            self.display.rehearse(widget)

    def _advance(self, elapsed: float) -> None:
        moving = [scene for scene in self.stack.visible if scene.is_moving]
        if not moving:
            self._unspent = 0
            return
        self._unspent += elapsed
        while self._unspent >= STEP_SECONDS:
            self._unspent -= STEP_SECONDS
            for scene in moving:
                scene.update(STEP_SECONDS)
        self._must_draw = True

    # Input

    def _handle(self, event: pygame.Event) -> None:
        if (gestures := self._gestures.feed(event, self.display.viewport, self.now)) is not None:
            self._deliver(gestures)
            return
        self._clock.handle(event)
        match event.type:
            case pygame.QUIT:
                self.controller.save()
                self.is_running = False
            case pygame.KEYDOWN if key := key_name(event):
                self._press_key(key)
            case pygame.TEXTINPUT if getattr(event, "pasted", False):
                self.scene.on_paste(event.text)
            case pygame.MOUSEWHEEL:
                self.scene.on_wheel(event.y)
            case pygame.WINDOWEXPOSED:
                self.display.repaint()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._deliver(self._gestures.cancel())
                self.controller.save()
            case pygame.WINDOWFOCUSGAINED | interface.STORAGE_CHANGED:
                self.controller.refresh()
            case interface.BACK:
                self.stack.pop()
            case interface.NODE_FOCUSED:
                self.keyboard_in_use = event.node is not None
                self.scene.on_focus(event.node)
            case interface.NODE_ACTIVATED:
                self.scene.on_activate(event.node)
            case interface.FILE_CHOSEN:
                self._flow.open_file(event.read)
            case interface.STORAGE_AT_RISK:
                self._flow.warn_of_storage()
            case interface.FULLSCREEN_CHANGED:
                self.controller.set(fullscreen=event.on)
            case interface.NOTICE:
                self.say(event.text)
        self.redraw_in(0)

    def _press_key(self, key: str) -> None:
        self.keyboard_in_use = True
        if key in ("f11", "alt+enter"):
            self._was_told_to_fill = False
            self.controller.set(fullscreen=not self._fills_screen)
        elif key != "escape":
            self.scene.on_key(key)
        elif self.scene.put_back() or self.stack.pop():
            self._escaped_at = self.now
        elif self.now > self._escaped_at + ESCAPE_GRACE_SECONDS:
            self.scene.on_key(key)

    def _is_bare(self, point: Vector2) -> bool:
        return self.scene.is_bare(point / self.screen.zoom)

    def _deliver(self, gestures: list[Gesture]) -> None:
        for gesture in gestures:
            if gesture.kind is Kind.PRESS:
                self.keyboard_in_use = False
            self.scene.on_gesture(gesture.zoomed_out(self.screen.zoom))
            if gesture.kind is Kind.DRAG:
                self._must_draw = True  # held cards move, and the widgets stay as they are
            elif gesture.kind is not Kind.HOVER:
                self.redraw_in(0)
