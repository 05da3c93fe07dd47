"""Turns the end of a game into a result, a place in the history, or a mistake put right."""

from collections.abc import Callable, Iterable
from datetime import date

from .copier import Copier
from .games import Game, Mode
from .history import History
from .ledger import Ledger
from .mistakes import Mistakes
from .records import Category, Ending, Result, in_order_of_play
from .serials import Serials


class Scorer:
    def __init__(self, serials: Serials, copier: Copier, today: Callable[[], date]) -> None:
        self._serials = serials
        self._copier = copier
        self._today = today
        self._unsaved: dict[str, Result] = {}
        self.ledger = Ledger()
        self.history = History(self.ledger)
        self.mistakes = Mistakes(serials)

    def settle(self, game: Game) -> None:
        """Record the win, if there is a new one."""
        session = game.session
        if not session.is_won or self.ledger.is_over(game.id):
            return
        if game.mode is not Mode.PUZZLES:
            self.log(game, Ending.PRACTICED if game.practice else Ending.WON)
        elif game.is_mistake and not session.assisted:
            self.mistakes.clear(session.positions[0])

    def log(self, game: Game, ending: Ending) -> None:
        session, serial = game.session, self._serials.next()
        result = Result(
            id=game.id,
            serial=serial,
            category=Category.CHOSEN if game.practice else game.category,
            number=session.start.number or 0,
            ending=ending,
            seconds=int(session.seconds),
            moves=session.moves,
            assisted=session.assisted,
            ended=self._today(),
            day=None if game.practice else game.day,
            cells=session.start.cells,
            late=game.late and not game.practice,
        )
        self.ledger.add([result])
        self._unsaved[game.id] = result
        if ending in (Ending.WON, Ending.LOST):
            self.history.add([self._copier.copy(game, serial)._replace(touched=serial)])

    def mark_saved(self) -> None:
        self._unsaved.clear()

    def yield_to(self, stored: Iterable[Result], playing: Iterable[str]) -> set[str]:
        """Put the unsaved results after `stored` ones. Returns our games that those have won."""
        ours, known = {*self._unsaved, *playing}, self.ledger.results
        if not ours:
            return set()
        lost_to = {r.id for r in stored if r.id in ours and r.is_final and r != known.get(r.id)}
        for result in sorted(self._unsaved.values(), key=in_order_of_play):
            if result.id in lost_to:
                self.ledger.discard(result.id)
                self.history.discard(result.id)
            elif not self.ledger.is_left_out(result):
                self.ledger.discard(result.id)
                self.ledger.add([result._replace(serial=self._serials.next())])
        return lost_to
