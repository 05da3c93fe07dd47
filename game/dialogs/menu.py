"""The menu, and the coach's part of it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.core.wording import clock, counted
from engine.player.profile import Game
from engine.player.records import Category
from game.base.scene import Scene, Shortcuts
from game.base.sheet import Dialog
from game.dialogs.deal_box import DealBox
from game.dialogs.help import Help, Keys
from game.dialogs.settings import SettingsDialog, switch
from game.dialogs.statistics import Statistics
from game.scenes.learn import Learn
from game.scenes.watch import Watch
from game.ui import text
from game.ui.buttons import Button, Look
from game.ui.page import Page
from game.ui.theme import Tone

if TYPE_CHECKING:
    from game.app import App
    from game.scenes.play import PlayScene


def menu_shortcuts(app: "App") -> Shortcuts:
    return {"n": app.flow.new_deal, "?": lambda: app.push(Keys(app))}


def _row(
    action: str, label: str, icon: str, press: Callable[[], object], detail: str = ""
) -> Button:
    return Button(action, label, press, Look.ROW, icon, detail=detail)


class Menu(Dialog):
    title = "Menu"
    width = 440
    width_when_low = 700
    first_focus = "new-deal"

    def __init__(self, app: "App", playing: "PlayScene | None") -> None:
        super().__init__(app)
        self._playing = playing

    def write(self, page: Page) -> None:
        app, flow = self.app, self.app.flow
        columns = 4 if page.width >= 600 else 2
        if app.store.problem:
            page.paragraph(str(app.store.problem), tone=Tone.BAD)
        deals = [
            _row("new-deal", "New deal", "plus", flow.new_deal),
            _row("deal-number", "Deal number", "hash", self._opener(DealBox)),
            _row("classic", "Classic", "shuffle", partial(flow.new_deal, Category.CLASSIC)),
            _row("share", "Share deal", "share", flow.share),
        ]
        page.buttons(deals, columns)
        self._write_unfinished(page)
        page.buttons([switch(app, "four_color", "Four-color suits", icon="palette")])
        coach = _row("coach", "Coach", "eye", lambda: app.push(CoachMenu(app, self._playing)))
        pages = [
            coach,
            _row("statistics", "Statistics", "chart", self._opener(Statistics)),
            _row("learn", "Learn", "learn", self._learn),
            _row("help", "Help", "book", self._opener(Help)),
            _row("settings", "Settings", "settings", self._opener(SettingsDialog)),
            _row("keys", "Keys", "keyboard", self._opener(Keys)),
            _row("export", "Export", "export", flow.export),
            _row("import", "Import", "import", flow.choose_import),
        ]
        page.buttons(pages, columns)

    def _write_unfinished(self, page: Page) -> None:
        profile = self.app.profile
        rows = [self._resume(game) for game in (*profile.kept, *profile.earlier_dailies)]
        if profile.game.day not in (None, profile.today_number):
            rows.insert(0, _row("today", "Today's daily", "calendar", self.app.flow.open_today))
        page.buttons(rows, 2 if page.width >= 600 else 1)

    def _resume(self, game: Game) -> Button:
        session = game.session
        name = f"daily #{game.day}" if game.day else f"deal {session.number}"
        given_up = self.app.profile.is_given_up(game)
        kind = "Practice" if game.practice else "Given up" if given_up else game.category.label
        detail = f"{kind} · {counted(session.moves, 'move')} · {clock(session.seconds)}"
        press = partial(self.app.flow.resume, game)
        return _row(f"resume-{game.id}", f"Resume {name}", "play", press, detail)

    def _opener(self, dialog: Callable[["App"], Scene]) -> Callable[[], None]:
        return lambda: self.app.push(dialog(self.app))

    def _learn(self) -> None:
        self.app.close_dialogs()
        self.app.push(Learn(self.app))

    def shortcuts(self) -> Shortcuts:
        return {**super().shortcuts(), **menu_shortcuts(self.app), "m": self.app.pop}


class CoachMenu(Dialog):
    title = "Coach"
    first_focus = "show-winnable"

    def __init__(self, app: "App", playing: "PlayScene | None") -> None:
        super().__init__(app)
        self._playing = playing

    def write(self, page: Page) -> None:
        app, cost = self.app, "Marks the game assisted."
        mark = f"Keeps a mark in the info row. {cost}"
        rows = [switch(app, "show_winnable", "Show if winnable", mark, icon="eye")]
        if self._playing:
            rewind = f"From a lost position, go back to the last winnable one. {cost}"
            watch = f"See a win played from here, then return. {cost}"
            rows.append(
                _row("rewind", "Rewind", "rewind", partial(self._rewind, self._playing), rewind)
            )
            rows.append(_row("watch", "Watch a solution", "play", self._watch, watch))
        if session := app.flow.last_given_up:
            press, why = (
                partial(app.flow.review, session),
                "See where the deal that you gave up went.",
            )
            rows.append(_row("review", f"Review deal {session.number}", "review", press, why))
        page.buttons(rows)
        note = (
            "An assisted win counts and keeps your streak, but sets no best time or fewest moves."
        )
        page.paragraph(note, text.SMALL, Tone.SOFT)

    def _rewind(self, playing: "PlayScene") -> None:
        self.app.close_dialogs()
        playing.coaching.ask_to_rewind()

    def _watch(self) -> None:
        self.app.close_dialogs()
        self.app.push(Watch(self.app, self.app.profile.game.session))
