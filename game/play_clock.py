"""Runs the clock of the game in play, while the player is there and can see the cards."""

from math import inf

import pygame

from engine.controller.controller import Controller
from game.base.scene import Scene

_LONGEST_FRAME = 10  # anything longer was the machine asleep

_RETURNS = {
    pygame.WINDOWFOCUSGAINED: pygame.WINDOWFOCUSLOST,
    pygame.WINDOWRESTORED: pygame.WINDOWMINIMIZED,
    pygame.WINDOWMAXIMIZED: pygame.WINDOWMINIMIZED,
}


class PlayClock:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._absences: set[int] = set()  # the events that took the player away

    def handle(self, event: pygame.Event) -> None:
        if event.type in _RETURNS:
            self._absences.discard(_RETURNS[event.type])
        elif event.type in _RETURNS.values():
            self._absences.add(event.type)

    def until_tick(self, top: Scene) -> float:
        """Seconds until the clock would show another time."""
        return 1 - self._controller.session.seconds % 1 if self._runs(top) else inf

    def run(self, elapsed: float, top: Scene) -> bool:
        """Returns whether the clock now shows another time."""
        if not self._runs(top) or elapsed > _LONGEST_FRAME:
            return False
        controller = self._controller
        before = int(controller.session.seconds)
        controller.spend(elapsed)
        return int(controller.session.seconds) != before and controller.settings.show_clock

    def _runs(self, top: Scene) -> bool:
        return top.runs_clock and not self._absences
