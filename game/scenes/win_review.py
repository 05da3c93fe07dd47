"""Review of a win: a graph of the moves that could have been saved, and the costliest moments."""

from pygame import FRect

from engine.coach.wins import Moment, WinReview
from engine.controller.reviewer import WinReviewer
from engine.core.notation import name_move
from engine.core.start import Start
from game.context import Context
from game.scenes.review import ReviewedGame
from game.scenes.watch import Watch
from game.ui import text
from game.ui.buttons import Button, Look
from game.ui.geometry import centered
from game.ui.theme import Tone
from game.ui.widgets import Box, Label, Widget
from game.words import marked, tr, trn
from game.words.names import enumerated

_MOST_BARS = 60
_NEWS_SECONDS = 0.4  # findings come many times a second, and each would redraw the graph


class WinReviewScene(ReviewedGame):
    def __init__(self, context: Context, reviewer: WinReviewer) -> None:
        super().__init__(context, reviewer.start, reviewer.steps)
        self._job = reviewer.job
        self.review: WinReview | None = None
        self._next_news_at = context.now

    @property
    def _is_done(self) -> bool:
        return self.review is not None and self.review is self._job.result

    @property
    def _moments(self) -> list[Moment]:
        """In the order of play."""
        return sorted(self.review.moments) if self.review else []

    @property
    def _moment(self) -> Moment | None:
        return next((m for m in self._moments if m.cursor == self.session.cursor), None)

    def poll(self) -> None:
        super().poll()
        is_due = self.context.now >= self._next_news_at or not self._job.is_running
        if is_due and self._job.progress is not self.review:
            self.review = self._job.progress
            self._next_news_at = self.context.now + _NEWS_SECONDS
            self.on_arrival()
            self.context.redraw_in(0)
            if self._is_done:
                self.context.host.announce(self.caption())

    def on_arrival(self) -> None:
        session, moment = self.session, self._moment
        played = session.steps[session.cursor].move if moment else None
        self.table.blamed = session.position.cards_moved_by(played) if played else ()
        self.table.light(moment.line[0].move if moment else None)

    def on_leave(self) -> None:
        self._job.cancel()

    # The moments

    def bar_buttons(self) -> list[Button]:
        moments, moment = self._moments, self._moment
        if self._is_done and not moments:
            return []
        onward = Button(
            "next-moment",
            tr("Costly move"),
            self._go_to_next_moment,
            icon="forward",
            enabled=bool(moments),
        )
        shorter = Button(
            "shorter-line",
            tr("Shorter line"),
            self._watch_shorter_line,
            icon="play",
            enabled=bool(moment),
        )
        (shorter if moment else onward).look = Look.PRIMARY
        return [onward, shorter]

    def _go_to_next_moment(self) -> None:
        cursors = [moment.cursor for moment in self._moments]
        self.go_to(next((cursor for cursor in cursors if cursor > self.session.cursor), cursors[0]))
        self.context.host.announce(self.caption())

    def _watch_shorter_line(self) -> None:
        if moment := self._moment:
            start = Start.at(self.session.position)
            self.stack.push(Watch(self.context, start, moment.line, marked("A shorter line")))

    # In words

    def caption(self) -> str:
        session, cursor = self.session, self.session.cursor
        if moment := self._moment:
            return self._about(moment)
        if cursor == 0:
            return self._summary()
        move = self.step_in_words(cursor - 1)
        if session.is_won:
            return tr("{move}. Won.", move=move)
        if not self.review or (shortest := self.review.shortest[cursor]) is None:
            return move
        return tr(
            "{move}. From here you took {taken}, and the solver found {shortest}.",
            move=move,
            taken=self.review.taken[cursor],
            shortest=shortest,
        )

    def _about(self, moment: Moment) -> str:
        session, first = self.session, moment.line[0].move
        return trn(
            "Move {number} was {played}. Starting with {better}, you finish {count} move sooner.",
            "Move {number} was {played}. Starting with {better}, you finish {count} moves sooner.",
            count=moment.saves,
            number=session.moves + 1,
            played=self.step_in_words(session.cursor),
            better=name_move(session.position, first) if first else tr("the safe cards"),
        )

    def _summary(self) -> str:
        if not (self.review and self._is_done):
            return tr("Looking for shorter ways to win…")
        taken, shortest = self.review.taken[0], self.review.shortest[0]
        if not self._moments:
            return tr("The solver found no shorter way to win than yours.")
        numbers = enumerated(str(self._move_number(moment)) for moment in self._moments)
        return trn(
            "You took {taken} moves, and the solver found {shortest}. "
            "Costliest was move {numbers}.",
            "You took {taken} moves, and the solver found {shortest}. "
            "Costliest were moves {numbers}.",
            count=len(self._moments),
            taken=taken,
            shortest=shortest,
            numbers=numbers,
        )

    def _move_number(self, moment: Moment) -> int:
        return 1 + sum(step.move is not None for step in self.session.steps[: moment.cursor])

    # The graph

    def tone_at(self, cursor: int) -> Tone:
        return Tone.FAINT

    def graph_height(self, area: FRect) -> float:
        return 72 if area.height >= 520 else 36 if area.height >= 340 else 20

    def graph(self, area: FRect) -> list[Widget]:
        """A bar for each position: the shortest finish found, under the moves taken beyond it."""
        if not (review := self.review) or not self.last:
            return []
        stride = -(-self.last // _MOST_BARS)
        width = max(1, int(area.width * stride / self.last) - 1)
        unit = area.height / max(1, review.taken[0])
        widgets: list[Widget] = []
        for cursor in range(0, self.last, stride):
            left, shortest = self.spot(cursor, width).x, review.shortest[cursor]
            whole, needed = round(review.taken[cursor] * unit), round((shortest or 0) * unit)
            if whole > needed:
                tone = Tone.FAINT if shortest is None else Tone.ALARM
                widgets.append(
                    Box(FRect(left, area.bottom - whole, width, whole - needed), tone, 0)
                )
            if needed:
                widgets.append(Box(FRect(left, area.bottom - needed, width, needed), Tone.GOOD, 0))
        return widgets + self._legend(area)

    def _legend(self, area: FRect) -> list[Widget]:
        """In the corner that the falling bars leave empty."""
        widgets: list[Widget] = []
        entries = (tr("Your moves left"), Tone.ALARM), (tr("Shortest found"), Tone.GOOD)
        pitch = text.grown(15)
        for row, (words, tone) in enumerate(entries if area.height >= 60 else ()):
            line = FRect(area.centerx, area.y + pitch * row, area.width / 2 - 14, pitch - 1)
            swatch = centered(FRect(line.topright, (18, line.height)), 9, 9)
            widgets += [
                Label(line, words, text.CAPTION, Tone.SOFT, "right", spoken=""),
                Box(swatch, tone, 2),
            ]
        return widgets

    def timeline(self) -> list[Widget]:
        *track, knob = super().timeline()
        marks = [Box(self.spot(m.cursor, 12), Tone.ALARM, 6, Tone.PANEL, 2) for m in self._moments]
        return [*track, *marks, knob]
