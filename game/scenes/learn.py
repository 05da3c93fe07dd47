"""Learn: a short tutorial that is played, on a table that is not the player's game."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.core.notation import describe_move
from engine.core.position import Move
from engine.core.session import Session
from engine.core.start import Start
from engine.player.records import Category
from game.base.scene import Shortcuts
from game.scenes.coaching import LOST, Coaching
from game.scenes.header import max_figure
from game.scenes.lessons import LESSONS, Beat
from game.scenes.table_scene import TableScene
from game.sound import Cue
from game.table.geometry import Selection
from game.table.reader import BOARD
from game.ui.bar import Bar
from game.ui.buttons import Button, Look
from game.ui.geometry import grid
from game.ui.widgets import Widget, figure

if TYPE_CHECKING:
    from game.app import App


class Learn(TableScene):
    runs_clock = False

    def __init__(self, app: "App") -> None:
        super().__init__(app, Session(Start(LESSONS[0].number)))
        self._open_lesson(0)

    @property
    def beat(self) -> Beat:
        return LESSONS[self._lesson].beats[self._beat]

    @property
    def _is_last_beat(self) -> bool:
        return self._beat + 1 == len(LESSONS[self._lesson].beats)

    def _open_lesson(self, index: int) -> None:
        if index == len(LESSONS):
            self.app.flow.open_level(Category.EASY)
            return
        self._lesson, lesson = index, LESSONS[index]
        self.use(Session(Start.at(lesson.start())))
        self._coaching = Coaching(self.table)
        self._open_beat(0)

    def _open_beat(self, index: int) -> None:
        self._beat = index
        beat = self.beat
        self.is_playable = bool(beat.move or beat.until_won)
        self.focus = BOARD if self.is_playable else "next"
        if beat.move:
            move = beat.move.move_in(self.session.position)
            self.table.light(move)
            self.table.cursor = Selection(move.source, move.size)
        self.app.hush()
        self.app.host.announce(beat.words)

    def _go_on(self) -> None:
        if self._is_last_beat:
            self._open_lesson(self._lesson + 1)
        else:
            self._open_beat(self._beat + 1)

    def play(self, move: Move) -> None:
        position, beat = self.session.position, self.beat
        # Moves are compared in words, so that any empty cell will do.
        wanted = describe_move(position, beat.move.move_in(position) if beat.move else move)
        if describe_move(position, move) != wanted:
            cards = Selection(move.source, move.size)
            self.table.refuse(cards, f"That is allowed, but for now: {wanted}.")
            return
        self.table.show_step(self.session.play(move, auto=True))
        if self.session.is_won:
            self.app.play_sound(Cue.WIN)
        if beat.move or self.session.is_won:
            self._go_on()

    def _undo(self) -> None:
        if self.beat.until_won and (step := self.session.undo()):
            self.table.show_jump(step)
            self.app.play_sound(Cue.UNDO)

    def _hint(self) -> None:
        if self.beat.until_won:
            self._coaching.ask_for_hint()

    def poll(self) -> None:
        if self.beat.until_won:
            self._coaching.poll()

    def on_leave(self) -> None:
        self._coaching.cancel()

    def shortcuts(self) -> Shortcuts:
        return {
            **dict.fromkeys(("u", "z", "ctrl+z"), self._undo),
            "h": self._hint,
            "escape": self.app.pop,
        }

    def controls(self) -> list[Widget]:
        tool, is_free = partial(Button, look=Look.TOOL), self.beat.until_won
        can_undo = is_free and self.session.can_undo
        tools = [
            tool("undo", "Undo", self._undo, icon="undo", enabled=can_undo),
            tool("hint", "Hint", self._hint, icon="hint", enabled=is_free),
            tool("skip", "Skip", partial(self._open_lesson, self._lesson + 1), icon="last"),
        ]
        left, right = grid(self.regions.info, 2, columns=1 if self.regions.sideways else 2)
        return [
            *self.title_and_exit(LESSONS[self._lesson].title),
            *figure(left, "Lesson", f"{self._lesson + 1} of {len(LESSONS)}"),
            *figure(right, *max_figure(self.session.position)),
            *self.toolbar(tools),
        ]

    def bar(self, area: FRect) -> list[Widget]:
        if self.beat.until_won and self._coaching.knows_it_is_lost:
            return Bar(LOST).widgets(area)
        is_end = self._is_last_beat and self._lesson + 1 == len(LESSONS)
        go_on = Button("next", "Play" if is_end else "Next", self._go_on, Look.PRIMARY)
        return Bar(self.beat.words, () if self.is_playable else [go_on]).widgets(area)
