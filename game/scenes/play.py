"""A real game on the table. Free play and Daily add their own header to it."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.core.position import Move
from engine.core.rules import can_finish, is_stuck
from engine.core.session import Step
from engine.player.profile import Game
from game.base.scene import Shortcuts
from game.dialogs.menu import Menu, menu_shortcuts
from game.input.gestures import Gesture, Kind
from game.scenes.coaching import LOST, Coaching
from game.scenes.header import info_row, mode_switch
from game.scenes.table_scene import TableScene
from game.sound import Cue
from game.table import celebration
from game.ui.bar import Bar
from game.ui.buttons import Button, Look
from game.ui.canvas import Canvas
from game.ui.widgets import Widget

if TYPE_CHECKING:
    from game.app import App

STUCK = "No legal moves are left."


class PlayScene(TableScene):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app, game.session)
        self.game = game
        self.coaching = Coaching(self.table)
        self._is_stuck = is_stuck(self.session.position)
        self._judged = self.session.position
        self._celebrated = 0.0  # seconds so far

    def header(self) -> list[Widget]:
        raise NotImplementedError

    def idle_bar(self) -> Bar | None:
        """What the bar shows when the position has nothing to say."""
        return None

    def deal_in(self) -> None:
        self.lay_out()
        self.table.sprites.deal(self.session.position, self.table.geometry)

    # Actions

    def play(self, move: Move) -> None:
        self._show(self.session.play(move, auto=self.app.settings.auto))

    def undo(self) -> None:
        if step := self.session.undo():
            self._show_going_back(step)
            self.app.host.announce("Undone")
        elif self.app.profile.given_up:
            self.app.flow.withdraw_loss()

    def redo(self) -> None:
        self._show(self.session.redo())

    def restart(self) -> None:
        if self.session.go_back_to(0):
            self._show_going_back(None)
            self.app.say("Back at the start. Redo replays your moves.")

    def finish(self) -> None:
        if can_finish(self.session.position):
            self._show(self.session.finish())

    def toggle_auto(self) -> None:
        self.app.set(auto=not self.app.settings.auto)
        if not self.app.settings.auto:
            self.app.say("Auto is off. Cards go up only when you send them.")
        elif step := self.session.run_auto():
            self._show(step)
        else:
            self.app.say("Auto is on. Cards go up once nothing needs them.")

    def toggle_mark(self) -> None:
        self.app.set(show_winnable=not self.app.settings.show_winnable)
        if self.app.settings.show_winnable:
            self.app.say("Showing if the position is winnable. This marks the game assisted.")

    def _show(self, step: Step | None) -> None:
        if step:
            self.table.show_step(step)
            self.app.flow.close_undo_bar()
            self.app.save()

    def _show_going_back(self, undone: Step | None) -> None:
        self.table.show_jump(undone)
        self.app.play_sound(Cue.UNDO)
        self.app.save()

    def shortcuts(self) -> Shortcuts:
        return {
            **menu_shortcuts(self.app),
            **dict.fromkeys(("u", "z", "ctrl+z"), self.undo),
            **dict.fromkeys(("y", "ctrl+y", "ctrl+shift+z"), self.redo),
            "escape": self.restart,
            "f": self.finish,
            "h": self.coaching.ask_for_hint,
            "r": self.coaching.ask_to_rewind,
            "w": self.toggle_mark,
            "m": self._open_menu,
        }

    def _open_menu(self) -> None:
        self.app.push(Menu(self.app, self))

    # Showing

    def controls(self) -> list[Widget]:
        app, session = self.app, self.session
        tool = partial(Button, look=Look.TOOL, enabled=not session.is_won)
        hint = "Thinking" if self.coaching.is_thinking else "Hint"
        tools = [
            tool("undo", "Undo", self.undo, icon="undo", enabled=session.can_undo),
            tool("redo", "Redo", self.redo, icon="redo", enabled=session.can_redo),
            tool("hint", hint, self.coaching.ask_for_hint, icon="hint"),
            tool("auto", "Auto", self.toggle_auto, icon="auto", on=app.settings.auto),
            tool("restart", "Restart", self.restart, icon="restart", enabled=session.can_undo),
            tool("menu", "Menu", self._open_menu, icon="menu"),
        ]
        return [
            *mode_switch(app, self.regions),
            *self.header(),
            *info_row(app, self.game, self.regions, self.coaching.mark),
            *self.toolbar(tools),
        ]

    def bar(self, area: FRect) -> list[Widget]:
        bar = self._position_bar() or self._undo_bar() or self.idle_bar()
        return bar.widgets(area) if bar else []

    def _undo_bar(self) -> Bar | None:
        flow, game = self.app.flow, self.app.profile.given_up
        if not game:
            return None
        review = Button("review", "Review", partial(flow.review, game.session))
        undo = Button("undo-give-up", "Undo", flow.withdraw_loss, Look.PRIMARY)
        return Bar(f"Deal {game.session.number} counts as a loss.", [review, undo])

    def _position_bar(self) -> Bar | None:
        session = self.session
        undo = Button("bar-undo", "Undo", self.undo, Look.PRIMARY, enabled=session.can_undo)
        if self._is_stuck and self._judged is session.position:
            return Bar(STUCK, [Button("bar-restart", "Restart", self.restart), undo])
        if can_finish(session.position):
            return Bar("", [Button("finish", "Finish", self.finish, Look.PRIMARY, "finish")])
        if self.coaching.knows_it_is_lost:
            label = "Rewind" if session.assisted else "Rewind (assisted)"
            return Bar(LOST, [Button("rewind", label, self.coaching.ask_to_rewind, Look.PRIMARY)])
        return None

    def poll(self) -> None:
        if self.session.is_won:
            if not self.app.pace or self._celebrated >= celebration.SECONDS:
                self._end_celebration()
            return
        self.coaching.poll()
        if self._judged is not self.session.position:
            self._judged = self.session.position
            self._is_stuck = is_stuck(self._judged)
            if self._is_stuck:
                self.app.host.announce(STUCK)

    def on_leave(self) -> None:
        self.coaching.cancel()

    # The win

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.session.is_won

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.session.is_won and not self.table.sprites.is_moving and self.app.pace:
            if not self._celebrated:
                self.app.play_sound(Cue.WIN)
            self._celebrated += seconds

    def draw_cards(self, canvas: Canvas, lag: float) -> None:
        if self._celebrated:
            bounds, time = self.app.screen.bounds, self._celebrated + lag
            celebration.draw_celebration(canvas, self.table.geometry, bounds, time)
        else:
            super().draw_cards(canvas, lag)

    def _end_celebration(self) -> None:
        if not self._celebrated:
            self.app.play_sound(Cue.WIN)
        self.app.flow.show_game()

    def on_gesture(self, gesture: Gesture) -> None:
        if not self.session.is_won:
            super().on_gesture(gesture)
        elif gesture.kind in (Kind.PRESS, Kind.RIGHT_CLICK) and not gesture.is_double:
            self._end_celebration()

    def on_key(self, key: str) -> None:
        if self.session.is_won:
            self._end_celebration()
        else:
            super().on_key(key)

    def on_activate(self, key: str) -> None:
        if self.session.is_won:
            self._end_celebration()
        else:
            super().on_activate(key)
