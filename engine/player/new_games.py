"""Makes new games: each gets its deal, its record and an id that no other game has."""

from random import Random

from ..core.position import CELLS
from ..core.session import Session
from ..core.start import Start
from .banks import Banks, Level
from .daily import deal_for
from .dealer import Dealer
from .games import Game
from .ledger import Ledger
from .records import Category
from .shelf import Shelf


class NewGames:
    def __init__(self, banks: Banks, rng: Random, shelf: Shelf, ledger: Ledger) -> None:
        self._banks = banks
        self._rng = rng
        self._shelf = shelf
        self._ledger = ledger
        self.dealer = Dealer(banks, rng)

    def served(self, level: Category, today: int) -> Game:
        daily = deal_for(today, self._banks)
        in_play = {game.session.start.number or 0 for game in self._shelf.games}
        if level is Category.CLASSIC:
            start = Start(self.dealer.classic(daily, in_play))
        else:
            start = Start(self.dealer.from_bank(Level(level), daily, in_play))
        return Game(self.new_id(start), level, Session(start))

    def chosen(self, start: Start) -> Game:
        """A board is always Practice."""
        is_fewer = start.number and start.cells < len(CELLS)
        category = Category.FEWER if is_fewer else Category.CHOSEN
        session = Session(start.plain())
        return Game(self.new_id(start), category, session, practice=start.number is None)

    def practice(self, start: Start) -> Game:
        """A banked deal shows its level."""
        game = self.chosen(start)
        game.practice = True
        if game.category is Category.CHOSEN and (level := self._banks.level_of(start.number or 0)):
            game.category = Category(level)
        return game

    def daily(self, day: int, *, practice: bool) -> Game:
        start = Start(deal_for(day, self._banks))
        game_id = self.new_id(start) if practice else self._ledger.daily_id(day)
        return Game(game_id, Category.DAILY, Session(start), day, practice)

    def again(self, game: Game) -> Game:
        """Practice from the same start, with the same targets."""
        start = game.session.start
        again = Game(self.new_id(start), game.category, Session(start), game.day, practice=True)
        again.challenge, again.par, again.fewest_cells = game.challenge, game.par, game.fewest_cells
        return again

    def new_id(self, start: Start) -> str:
        while True:
            # With the number mixed in, even equal seeds give two deals two ids.
            game_id = f"{self._rng.getrandbits(48) ^ (start.number or 0):012x}"
            if not self._shelf.held(game_id) and not self._ledger.ending(game_id):
                return game_id
