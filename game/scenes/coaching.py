"""Puts the player's questions to the thinker, and shows its answers on the table."""

from engine.coach.findings import Rewind, Standing
from engine.coach.hints import Hint
from engine.coach.thinker import Job
from engine.core.position import Position
from engine.core.wording import counted
from game.sound import Cue
from game.table.table import Table

HINT_SECONDS = 2.5
LOST = "This position can't be won. Try undoing."
NO_MOVE_FOUND = "No move found from this position. Try undoing."
_PATIENCE = 0.25  # an answer that comes sooner needs no word of waiting


class Coaching:
    """It drops every question when the position changes, so no answer is ever a stale one."""

    def __init__(self, table: Table) -> None:
        self._table, self._app, self._session = table, table.app, table.session
        self._job: Job[Hint | Standing] | Job[Rewind | Standing] | None = None
        self._is_hint = False
        self._asked_at = 0.0
        self._followed: object = None
        self._was_told_lost = False
        self._shown: tuple[Position, Standing] | None = None  # by "Show if winnable"

    @property
    def is_thinking(self) -> bool:
        return self._job is not None and self._app.now >= self._asked_at + _PATIENCE

    @property
    def mark(self) -> Standing | None:
        """What "Show if winnable" shows, or None if it is off."""
        if not self._app.settings.show_winnable:
            return None
        # Only `poll` reveals a verdict, because that is where it marks the game assisted.
        position, standing = self._shown or (None, Standing.CHECKING)
        if self._session.is_won:
            return Standing.WINNABLE
        return standing if position is self._session.position else Standing.CHECKING

    @property
    def knows_it_is_lost(self) -> bool:
        """Whether the player has been told so."""
        self._follow()
        return self._was_told_lost or self.mark is Standing.LOST

    def ask_for_hint(self) -> None:
        self._follow()
        self._ask(self._app.thinker.hint(self._session.history), True)

    def ask_to_rewind(self) -> None:
        self._follow()
        self._ask(self._app.thinker.rewind(self._session.history), False)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def poll(self) -> None:
        self._follow()
        if self._job and (answer := self._job.result) is not None:
            self._job = None
            self._show(answer)
            self._app.redraw_in(0)
        position = self._session.position
        standing = self._app.thinker.standing(position) if self.mark else None
        if standing and standing is not self.mark:
            self._shown = position, standing
            self._app.redraw_in(0)
            if standing in (Standing.WINNABLE, Standing.LOST):
                self._note_assistance()

    def _follow(self) -> None:
        session, thorough = self._session, self._app.settings.show_winnable
        if self._followed != (session.position, thorough) and not session.is_won:
            self._followed = session.position, thorough
            self._app.thinker.follow(session.history, thorough=thorough)
            self._was_told_lost = False
            self.cancel()

    def _ask(self, job: Job[Hint | Standing] | Job[Rewind | Standing], is_hint: bool) -> None:
        self.cancel()
        self._table.put_back()  # now, so that a late answer takes no card out of the hand
        self._job, self._is_hint, self._asked_at = job, is_hint, self._app.now
        self._app.redraw_in(_PATIENCE)
        self.poll()

    def _show(self, answer: Hint | Rewind | Standing) -> None:
        app = self._app
        if isinstance(answer, Hint):
            self._table.light(answer.move, HINT_SECONDS)
            self._session.count_hint()
            app.say(answer.text)
            app.play_sound(Cue.HINT)
            app.save()
        elif isinstance(answer, Rewind):
            self._rewind(answer)
        elif answer is Standing.LOST:
            self._was_told_lost = True
            app.host.announce(LOST)
        elif answer is Standing.WINNABLE:
            app.say("This position can still be won, so there is nothing to rewind.")
            self._note_assistance()
        else:
            app.say(NO_MOVE_FOUND if self._is_hint else "Not sure that this position is lost.")

    def _rewind(self, rewind: Rewind) -> None:
        session, before = self._session, self._session.moves
        if rewind.cursor is None or not session.go_back_to(rewind.cursor):
            doubt = "No earlier position is proven winnable."
            self._app.say(doubt if rewind.undecided else "This deal cannot be won from its start.")
        else:
            self._table.show_jump(session.steps[session.cursor])
            self._app.play_sound(Cue.UNDO)
            back = counted(before - session.moves, "move")
            doubt = " Some later ones are undecided." if rewind.undecided else ""
            self._app.say(f"Back {back}, to the latest position proven winnable.{doubt}")
        self._note_assistance()

    def _note_assistance(self) -> None:
        self._session.assisted = True
        self._app.save()
