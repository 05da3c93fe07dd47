"""Review: the player's own moves, and the one that lost the deal."""

from typing import TYPE_CHECKING

from engine.coach.findings import Review, Standing
from engine.core.notation import describe_move
from engine.core.session import Session
from game.scenes.playback import Playback
from game.ui.theme import Tone
from game.ui.widgets import Box, Icon, Widget

if TYPE_CHECKING:
    from game.app import App

_TONES = {Standing.WINNABLE: Tone.GOOD, Standing.LOST: Tone.ALARM}
_WORDS = {Standing.WINNABLE: "Winnable", Standing.LOST: "Lost"}


class ReviewScene(Playback):
    title = "Review"

    def __init__(self, app: "App", reviewed: Session) -> None:
        super().__init__(app, reviewed.number, reviewed.positions[0])
        self.load(reviewed.line or reviewed.steps)  # after a restart, the moves are the Redo list
        self._reviewed = reviewed
        self._job = app.thinker.review(self.session.positions)
        self.review: Review | None = None

    def poll(self) -> None:
        super().poll()
        if not self.review and (review := self._job.result):
            self.review = review
            if review.losing_step is not None:
                self.go_to(review.losing_step)
                self._reviewed.assisted = True  # a given-up deal can be resumed and won
                self.app.save()
            self.app.host.announce(self.caption())
            self.app.redraw_in(0)

    def on_arrival(self) -> None:
        session, review = self.session, self.review
        if review and session.cursor == review.losing_step:
            move = session.steps[session.cursor].move
            self.table.blamed = session.position.cards_moved_by(move) if move else ()
            self.table.light(review.alternative)

    def on_leave(self) -> None:
        self._job.cancel()

    def caption(self) -> str:
        review, cursor = self.review, self.session.cursor
        if not review:
            return "Looking through your moves…"
        if cursor == review.losing_step:
            return self._about_losing_move(review)
        if cursor == 0:
            return self._summary(review)
        standing = _WORDS.get(review.standings[cursor], "Undecided")
        return f"{self.step_in_words(cursor - 1)}. {'Won' if self.session.is_won else standing}."

    def _about_losing_move(self, review: Review) -> str:
        session = self.session
        words = f"Move {session.moves + 1} lost the deal: {self.step_in_words(session.cursor)}."
        if review.alternative:
            better = describe_move(session.position, review.alternative)
            words += f" {better} would have kept it alive."
        return words

    def _summary(self, review: Review) -> str:
        if self.session.positions[-1].is_won:
            return "Every move kept the deal winnable. Step through them, or press Play."
        if review.standings[-1] is Standing.WINNABLE:
            return "No move lost this deal. It could still be won when you left it."
        if review.standings[0] is Standing.LOST:
            return "No move lost this deal. It could not be won from its start."
        if review.losing_step is not None:
            return "The deal was winnable until the move that the timeline marks."
        if review.standings[-1] is Standing.LOST:
            return "The deal was lost, but the solver could not prove which move lost it."
        return "The solver could not decide whether this deal was lost."

    def tone_at(self, cursor: int) -> Tone:
        if not self.review or cursor >= len(self.review.standings):
            return Tone.FAINT
        return _TONES.get(self.review.standings[cursor], Tone.FAINT)

    def timeline(self) -> list[Widget]:
        widgets = super().timeline()
        if self.review and (step := self.review.losing_step) is not None:
            spot = self.spot(step, 20)
            widgets += [Box(spot.inflate(2, 2), Tone.PANEL, 11), Icon(spot, "lost", Tone.ALARM)]
        return widgets
