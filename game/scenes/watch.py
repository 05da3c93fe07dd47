"""Watch a solution: a winning line from the player's position, which stays as it is."""

from typing import TYPE_CHECKING

from engine.coach.findings import Standing
from engine.coach.hints import Hint
from engine.coach.thinker import Job
from engine.core.session import Session, Step
from game.scenes.coaching import LOST, NO_MOVE_FOUND
from game.scenes.playback import Playback
from game.ui.theme import Tone

if TYPE_CHECKING:
    from game.app import App


class Watch(Playback):
    title = "A solution"

    def __init__(self, app: "App", watched: Session) -> None:
        super().__init__(app, watched.number, watched.position)
        self._watched = watched
        self._job: Job[tuple[Step, ...] | Standing] | None
        self._job = app.thinker.solution(watched.history, auto=app.settings.auto)
        self._caption = "Looking for a winning line…"

    def caption(self) -> str:
        return self._caption

    def tone_at(self, cursor: int) -> Tone:
        return Tone.ACCENT if cursor <= self.session.cursor else Tone.FAINT

    def poll(self) -> None:
        super().poll()
        if not self._job or (answer := self._job.result) is None:
            return
        self._job = None
        if answer is not Standing.UNSURE:
            self._watched.assisted = True
            self.app.save()
        if isinstance(answer, Standing):
            self.app.pop()
            self.app.say(LOST if answer is Standing.LOST else NO_MOVE_FOUND)
        else:
            self.load(answer)
            self.toggle_playing()
            self.app.redraw_in(0)

    def on_arrival(self) -> None:
        session = self.session
        if not session.can_redo:
            self._caption = "That wins. Your own game is waiting where you left it."
            return
        move = session.steps[session.cursor].move
        self.table.light(move)
        # The line is known, so its hint comes at once, and with a reason.
        job = self.app.thinker.hint(session.history)
        job.cancel()
        hint = job.result if isinstance(job.result, Hint) and job.result.move == move else None
        self._caption = hint.text if hint else self.step_in_words(session.cursor)

    def on_leave(self) -> None:
        if self._job:
            self._job.cancel()
