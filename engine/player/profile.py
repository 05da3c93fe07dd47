"""All that belongs to the player: the games in play, the kept ones, results and settings."""

from collections.abc import Callable, Mapping, Sequence, Set
from datetime import date
from random import Random

from ..core.session import Session
from ..core.start import Start
from .banks import Banks, Level
from .daily import day_number, deal_for
from .dealer import Dealer
from .games import KEPT_SHOWN, Aside, Game, Mode, Shelf, daily_id, shelve
from .records import Best, Category, Ledger, Outcome, Record, Result
from .settings import Settings
from .stamps import Stamps

__all__ = ["Game", "Mode", "Profile"]

NUMBERS_REMEMBERED = 10


def latest_typed(typed: Mapping[int, int]) -> dict[int, int]:
    """The deal numbers to remember, newest first, with the stamps of when they were typed."""
    newest_first = sorted(typed, key=lambda number: (-typed[number], number))
    return {number: typed[number] for number in newest_first[:NUMBERS_REMEMBERED]}


class Profile:
    def __init__(self, banks: Banks, rng: Random, today: Callable[[], date]) -> None:
        self._banks = banks
        self._rng = rng
        self._today = today
        self.mode = Mode.FREE
        self.level = Category.EASY  # what New deal serves
        self.settings = Settings()
        self.given_up: Game | None = None  # while its loss can still be withdrawn
        self._level_given_up = self.level
        self._day_daily_was_left = self.today_number

        # The rest is for the saves to read and to merge into.
        self.table: dict[Mode, Game] = {}  # a mode's game is dealt when first looked at
        self.aside: dict[str, Game] = {}
        self.typed: dict[int, int] = {}  # as `latest_typed` leaves it
        self.ledger = Ledger()
        self.unsaved: dict[str, Result] = {}
        self.dealer = Dealer(banks, rng)
        self.stamps = Stamps(today)

    @property
    def game(self) -> Game:
        """The game of the current mode. It stays there after it is won."""
        if self.mode not in self.table:
            self._show(self._serve() if self.mode is Mode.FREE else self._todays_game())
        return self.table[self.mode]

    @property
    def today_number(self) -> int:
        return day_number(self._today())

    @property
    def recent_numbers(self) -> Sequence[int]:
        return list(self.typed)

    @property
    def kept(self) -> Sequence[Game]:
        """Unfinished deals, newest first. Practice and given-up ones only fill spare places."""
        games = [self.aside[game_id] for game_id in self._shelf().deals]
        shown = [game for game in games if game is not self.given_up][:KEPT_SHOWN]
        return sorted(shown, key=lambda game: -game.touched)

    @property
    def earlier_dailies(self) -> Sequence[Game]:
        """Started, unfinished dailies that are off the table, the latest day first."""
        games = (self.aside[game_id] for game_id in self._shelf().dailies)
        return sorted((g for g in games if g.session.started), key=lambda game: -(game.day or 0))

    # Going from one game to another

    def switch(self, mode: Mode) -> None:
        """Each mode keeps its game, but a later day's visit to Daily opens that day's deal."""
        daily = self.table.get(Mode.DAILY)
        if daily and mode is Mode.DAILY and self.mode is Mode.FREE:
            is_later_day = self._day_daily_was_left != self.today_number
            if is_later_day or daily.session.is_won:
                self.open_today()
        self._enter(mode)
        self.refresh_day()

    def refresh_day(self) -> None:
        """The date may have changed. A started daily stays, and any other becomes today's."""
        daily = self.table.get(Mode.DAILY)
        if daily and not daily.session.started and daily.day != self.today_number:
            self.clear(Mode.DAILY)

    def open_today(self) -> None:
        self._show(self._todays_game())

    def resume(self, game: Game) -> None:
        # A merge may have replaced the object, or finished the game, since the menu listed it.
        held = self._held(game.id)
        if held is None:
            return
        if held is self.given_up:
            self.withdraw_loss()
            return
        self._show(held)
        if held.category.is_served and not held.practice:
            self.level = held.category

    @property
    def leaving_is_loss(self) -> bool:
        game = self.table.get(Mode.FREE)
        if not game or self.mode is Mode.DAILY or game.practice or self.is_given_up(game):
            return False
        return game.session.started and not game.session.is_won

    def choosing_is_loss(self, number: int) -> bool:
        """As `leaving_is_loss`, except that the number of an unfinished deal resumes it."""
        return self.leaving_is_loss and not self._unfinished(number)

    def new_deal(self, level: Category | None = None) -> None:
        _check_is_served(level or self.level)
        if self.mode is Mode.FREE:
            self._give_up()
            self.level = level or self.level
            self._show(self._serve())
        elif level:
            self.open_level(level)
        else:
            free = self.table.get(Mode.FREE)
            self._show(free if free and not free.session.is_won else self._serve())

    def choose_deal(self, number: int) -> None:
        game = self._unfinished(number)
        if game:
            self.resume(game)
        else:
            game = self._new_game(Category.CHOSEN, number)
            self._give_up()
            self._show(game)
        self.typed = latest_typed({**self.typed, number: self.stamps.next()})

    def open_link(self, number: int) -> None:
        """Reloading a page opens its link again, so whatever game shows that deal stays."""
        free = self.table.get(Mode.FREE)
        if free and free.session.number == number:
            self._show(free)
        elif game := self._unfinished(number):
            self.resume(game)
        else:
            self._show(self._new_game(Category.CHOSEN, number))

    def open_level(self, level: Category) -> None:
        _check_is_served(level)
        self.level = level
        free = self.table.get(Mode.FREE)
        if free and free.category is level and not free.session.is_won and not free.practice:
            self._show(free)
        else:
            self._show(self._serve())

    def replay(self, number: int) -> None:
        current = self.game
        if current.session.number == number:
            self._show(self._new_game(current.category, number, current.day, practice=True))
        else:
            category = Category(self._banks.level_of(number) or Category.CHOSEN)
            self._show(self._new_game(category, number, practice=True))

    # Results

    def withdraw_loss(self) -> None:
        game, self.given_up = self.given_up, None
        if game:
            self._log(game, Outcome.WITHDRAWN)
            self._show(game)
            self.level = self._level_given_up

    def confirm_loss(self) -> None:
        self.given_up = None

    def settle(self) -> None:
        """Record the win, if the last action made one."""
        for game in self.table.values():
            unrecorded = self.ledger.outcome(game.id) is not Outcome.WON
            if game.session.is_won and unrecorded and not game.practice:
                self._log(game, Outcome.WON)

    def is_given_up(self, game: Game) -> bool:
        """Whether it stands as a loss. It cannot be lost again, and a win replaces the loss."""
        return self.ledger.outcome(game.id) is Outcome.LOST

    def new_bests(self, game: Game) -> frozenset[Best]:
        return self.ledger.bests_held_by(game.id, game.category)

    def record(self, category: Category) -> Record:
        return self.ledger.record(category, self.today_number)

    def recent_results(self, count: int) -> Sequence[Result]:
        return self.ledger.recent(count)

    def daily_wins(self) -> Set[int]:
        return self.ledger.daily_wins()

    # What the saves need

    def clear(self, mode: Mode) -> None:
        """Take a mode's game off the table, and keep it if it is worth keeping."""
        self.settle()
        game = self.table.pop(mode, None)
        if game and not game.session.is_won:
            game.touched = self.stamps.next()
            self.aside[game.id] = game
        shelf = self._shelf()
        staying = {*shelf.deals, *shelf.dailies}
        self.aside = {
            game.id: game
            for game in self.aside.values()
            if game.id in staying or game is self.given_up
        }

    def make_practice(self, game: Game) -> None:
        """Let the player go on with a game that has been won elsewhere."""
        game.id, game.practice = self._new_id(game.session.number), True

    def _show(self, game: Game) -> None:
        if self.table.get(game.mode) is not game:
            self.aside.pop(game.id, None)
            self.clear(game.mode)
            self.table[game.mode] = game
        self._enter(game.mode)

    def _enter(self, mode: Mode) -> None:
        if self.mode is Mode.DAILY:
            self._day_daily_was_left = self.today_number
        self.mode = mode

    def _give_up(self) -> None:
        if self.leaving_is_loss:
            self.given_up, self._level_given_up = self.game, self.level
            self._log(self.game, Outcome.LOST)

    def _log(self, game: Game, outcome: Outcome) -> None:
        session = game.session
        result = Result(
            id=game.id,
            stamp=self.stamps.next(),
            category=game.category,
            number=session.number,
            outcome=outcome,
            seconds=int(session.seconds),
            moves=session.moves,
            assisted=session.assisted,
            ended=self._today(),
            day=game.day,
        )
        self.ledger.add([result])
        self.unsaved[game.id] = result

    def _serve(self) -> Game:
        daily = deal_for(self.today_number, self._banks)
        in_play = {game.session.number for game in self._games()}
        if self.level is Category.CLASSIC:
            return self._new_game(self.level, self.dealer.classic(daily, in_play))
        return self._new_game(self.level, self.dealer.from_bank(Level(self.level), daily, in_play))

    def _todays_game(self) -> Game:
        self.settle()
        day = self.today_number
        number, game_id = deal_for(day, self._banks), daily_id(day)
        if self.ledger.outcome(game_id) is not Outcome.WON:
            return self._held(game_id) or Game(game_id, Category.DAILY, Session(Start(number)), day)
        held = next((game for game in self._games() if game.day == day), None)
        return held or self._new_game(Category.DAILY, number, day, practice=True)

    def _new_game(
        self, category: Category, number: int, day: int | None = None, *, practice: bool = False
    ) -> Game:
        return Game(self._new_id(number), category, Session(Start(number)), day, practice)

    def _new_id(self, number: int) -> str:
        while True:
            # With the number mixed in, even equal seeds give two deals two ids.
            game_id = f"{self._rng.getrandbits(48) ^ number:012x}"
            if not self._held(game_id) and not self.ledger.outcome(game_id):
                return game_id

    def _games(self) -> list[Game]:
        """Those on the table, then the rest from the newest."""
        return [*self.table.values(), *sorted(self.aside.values(), key=lambda g: -g.touched)]

    def _held(self, game_id: str) -> Game | None:
        return next((game for game in self._games() if game.id == game_id), None)

    def _unfinished(self, number: int) -> Game | None:
        for game in self._games():
            scored = game.mode is Mode.FREE and not game.practice
            if scored and game.session.number == number and not game.session.is_won:
                return game
        return None

    def _shelf(self) -> Shelf:
        games = (
            Aside(g.touched, g.id, g.day, g.practice, g.session.started, g.session.assisted)
            for g in self.aside.values()
        )
        return shelve(games, self.ledger)


def _check_is_served(level: Category) -> None:
    if not level.is_served:
        raise ValueError(f"New deal does not serve {level.label}")
