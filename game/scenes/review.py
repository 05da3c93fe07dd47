"""Review: the player's own moves, and the one that lost the deal."""

from engine.coach.findings import Review, Standing
from engine.core.notation import name_move
from engine.core.session import Session
from game.context import Context
from game.scenes.playback import Playback
from game.ui.theme import Tone
from game.ui.widgets import Box, Icon, Widget
from game.words import marked, tr

_TONES = {Standing.WINNABLE: Tone.GOOD, Standing.LOST: Tone.ALARM}
_VERDICTS = {Standing.WINNABLE: marked("{move}. Winnable."), Standing.LOST: marked("{move}. Lost.")}


class ReviewScene(Playback):
    def __init__(self, context: Context, reviewed: Session) -> None:
        self._reviewer = context.controller.reviewer(reviewed)
        super().__init__(context, reviewed.start, self._reviewer.steps)

    @property
    def review(self) -> Review | None:
        return self._reviewer.findings

    def title(self) -> str:
        return tr("Review")

    def poll(self) -> None:
        super().poll()
        if self._reviewer.poll() and self.review:
            if self.review.losing_step is not None:
                self.go_to(self.review.losing_step)
            self.context.host.announce(self.caption())
            self.context.redraw_in(0)

    def on_arrival(self) -> None:
        session, review = self.session, self.review
        if review and session.cursor == review.losing_step:
            move = session.steps[session.cursor].move
            self.table.blamed = session.position.cards_moved_by(move) if move else ()
            self.table.light(review.alternative)

    def on_leave(self) -> None:
        self._reviewer.close()

    def caption(self) -> str:
        review, cursor = self.review, self.session.cursor
        if not review:
            return tr("Looking through your moves…")
        if cursor == review.losing_step:
            return self._about_losing_move(review)
        if cursor == 0:
            return self._summary(review)
        wording = _VERDICTS.get(review.standings[cursor], marked("{move}. Undecided."))
        if self.session.is_won:
            wording = marked("{move}. Won.")
        return tr(wording, move=self.step_in_words(cursor - 1))

    def _about_losing_move(self, review: Review) -> str:
        session = self.session
        lost = {"number": session.moves + 1, "move": self.step_in_words(session.cursor)}
        if not review.alternative:
            return tr("Move {number} lost the deal: {move}.", **lost)
        better = name_move(session.position, review.alternative)
        return tr(
            "Move {number} lost the deal: {move}. {better} would have kept it alive.",
            better=better,
            **lost,
        )

    def _summary(self, review: Review) -> str:
        if self.session.positions[-1].is_won:
            return tr("Every move kept the deal winnable. Step through them, or press Play.")
        if review.standings[-1] is Standing.WINNABLE:
            return tr("No move lost this deal. It could still be won when you left it.")
        if review.standings[0] is Standing.LOST:
            return tr("No move lost this deal. It could not be won from its start.")
        if review.losing_step is not None:
            return tr("The deal was winnable until the move that the timeline marks.")
        if review.standings[-1] is Standing.LOST:
            return tr("The deal was lost, but the solver could not prove which move lost it.")
        return tr("The solver could not decide whether this deal was lost.")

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
