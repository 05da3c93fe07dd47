"""Runs the clock of the game in play, while the player is there."""

from math import inf
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from game.app import App

SAVE_SECONDS = 5
_LONGEST_FRAME = 10  # anything longer was the machine asleep

_RETURNS = {
    pygame.WINDOWFOCUSGAINED: pygame.WINDOWFOCUSLOST,
    pygame.WINDOWRESTORED: pygame.WINDOWMINIMIZED,
    pygame.WINDOWMAXIMIZED: pygame.WINDOWMINIMIZED,
}


class PlayClock:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._absences: set[int] = set()  # the events that took the player away
        self._unsaved = 0.0

    def handle(self, event: pygame.Event) -> None:
        if event.type in _RETURNS:
            self._absences.discard(_RETURNS[event.type])
        elif event.type in _RETURNS.values():
            self._absences.add(event.type)

    @property
    def until_tick(self) -> float:
        """Seconds until the clock would show another time."""
        return inf if self._is_paused else 1 - self._app.profile.game.session.seconds % 1

    @property
    def _is_paused(self) -> bool:
        return bool(self._absences) or not self._app.scene.runs_clock

    def run(self, elapsed: float) -> None:
        app = self._app
        if self._is_paused or elapsed > _LONGEST_FRAME:
            return
        session = app.profile.game.session
        before = session.seconds
        session.spend(elapsed)
        self._unsaved += session.seconds - before
        if int(session.seconds) != int(before) and app.settings.show_clock:
            app.redraw_in(0)
        if self._unsaved >= SAVE_SECONDS:
            app.save()

    def note_saved(self) -> None:
        self._unsaved = 0
