"""Going from one game to another: what is asked first, what it costs, and which scene follows."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVarTuple

from engine.core.deals import UNWINNABLE, parse_deal_number
from engine.core.session import Session
from engine.core.start import Start
from engine.player.profile import Game, Mode
from engine.player.records import Category
from engine.saves import SaveError
from game.dialogs.confirm import ask_before_giving_up, ask_before_unwinnable
from game.dialogs.files import FileList
from game.request import Request
from game.scenes.daily import Daily
from game.scenes.free_play import FreePlay
from game.scenes.results import Results
from game.scenes.review import ReviewScene
from game.sound import Cue

if TYPE_CHECKING:
    from game.app import App

UNDO_BAR_SECONDS = 6

Arguments = TypeVarTuple("Arguments")


class Flow:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._profile = app.profile
        self._shown: Game | None = None
        self._day = app.profile.today_number
        self._undo_bar_until = 0.0

    def open(self, request: Request) -> None:
        """Show the first scene."""
        profile = self._profile
        if request.daily:
            profile.switch(Mode.DAILY)
            profile.open_today()
        elif request.level:
            profile.open_level(Category(request.level))
        number = None if request.deal is None else self._read_link(request.deal)
        needs_warning = number in UNWINNABLE and number != profile.game.session.number
        if number and not needs_warning:
            profile.open_link(Start(number))
        self.show_game(quietly=True)
        if number and needs_warning:
            ask_before_unwinnable(
                self._app, number, lambda: self._go(profile.open_link, Start(number))
            )

    def _read_link(self, text: str) -> int | None:
        try:
            return parse_deal_number(text)
        except ValueError as error:
            self._app.say(f"{error}.")
            return None

    def show_game(self, *, quietly: bool = False) -> None:
        app = self._app
        app.save()
        self._shown = game = self._profile.game
        if game.session.is_won:
            app.switch_to(Results(app, game))
            return
        scene = (Daily if game.mode is Mode.DAILY else FreePlay)(app, game)
        app.switch_to(scene)
        if not game.session.steps:
            scene.deal_in()
            if not quietly:
                app.play_sound(Cue.DEAL)

    def poll(self) -> None:
        """Follow what changes by itself: the Undo bar, the date, and other windows' saves."""
        app, profile = self._app, self._profile
        if profile.given_up and app.now >= self._undo_bar_until:
            self.close_undo_bar()
        if self._day != profile.today_number:
            self._day = profile.today_number
            profile.refresh_day()
            app.redraw_in(0)
        if profile.game is not self._shown:
            self.show_game(quietly=True)

    # Leaving a game

    def switch(self, mode: Mode) -> None:
        profile = self._profile
        if mode is not profile.mode:
            self._go(profile.switch, mode)
        elif mode is Mode.DAILY and profile.game.day != profile.today_number:
            self.open_today()

    def open_today(self) -> None:
        self._go(self._profile.open_today)

    def new_deal(self, level: Category | None = None) -> None:
        profile = self._profile
        self._unless_kept(profile.leaving_is_loss, lambda: self._go(profile.new_deal, level))

    def choose_deal(self, number: int) -> None:
        profile = self._profile

        def proceed() -> None:
            is_loss = profile.choosing_is_loss(Start(number))
            self._unless_kept(is_loss, lambda: self._go(profile.choose_deal, Start(number)))

        if number in UNWINNABLE:
            ask_before_unwinnable(self._app, number, proceed)
        else:
            proceed()

    def open_level(self, level: Category) -> None:
        self._go(self._profile.open_level, level)

    def resume(self, game: Game) -> None:
        self._go(self._profile.resume, game)

    def replay(self, number: int) -> None:
        self._go(self._profile.replay, Start(number))

    def _unless_kept(self, is_loss: bool, leave: Callable[[], None]) -> None:
        if is_loss:
            ask_before_giving_up(self._app, leave)
        else:
            leave()

    def _go(self, change: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
        before = self._profile.given_up
        change(*arguments)
        if self._profile.given_up not in (None, before):
            self._undo_bar_until = self._app.redraw_in(UNDO_BAR_SECONDS)
        self._app.hush()
        self.show_game()

    # After giving up

    @property
    def last_given_up(self) -> Session | None:
        """It can be reviewed after the bar has gone, for as long as it is kept."""
        games = filter(self._profile.is_given_up, self._profile.shelf.aside.values())
        latest = max(games, key=lambda game: game.touched, default=None)
        return latest.session if latest else None

    def withdraw_loss(self) -> None:
        self._go(self._profile.withdraw_loss)

    def close_undo_bar(self) -> None:
        if self._profile.given_up:
            self._profile.confirm_loss()
            self._app.save()

    def review(self, session: Session) -> None:
        if session is self.last_given_up:
            self.close_undo_bar()
        self._app.close_dialogs()
        self._app.push(ReviewScene(self._app, session))

    # Other devices

    def share(self) -> None:
        self._app.close_dialogs()
        game = self._profile.game
        is_today = game.day == self._profile.today_number
        self._app.host.share(None if is_today else game.session.number)

    def export(self) -> None:
        app = self._app
        app.close_dialogs()
        app.host.export_file(f"freecell-{app.host.today()}.json", app.store.export())

    def choose_import(self) -> None:
        files = self._app.host.choose_file()
        if files is not None:
            self._app.push(FileList(self._app, files))

    def import_file(self, read: Callable[[], bytes]) -> None:
        app = self._app
        app.close_dialogs()
        try:
            app.say(str(app.store.import_(read())))
        except SaveError as error:
            app.say(str(error))
        except OSError as error:
            app.say(f"That file could not be read: {error.strerror or error}.")
        app.save()
