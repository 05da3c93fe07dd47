"""A session's cards on screen, and what the player is doing with them."""

from collections.abc import Callable, Sequence
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from engine.core.cards import Card, spell
from engine.core.choices import aimed_move, columns_just_left, fitting_move, takers, tap_move
from engine.core.notation import describe_move
from engine.core.position import COLUMNS, Move, Position, Slot
from engine.core.refusals import IllegalMove
from engine.core.rules import lifting_refusal, refusal, run_length
from engine.core.session import Session, Step
from game.sound import Cue
from game.table.cursor import FIRST_CURSOR
from game.table.geometry import Selection, TableGeometry
from game.table.sprites import Sprites

if TYPE_CHECKING:
    from game.app import App

LAST_MOVE_SECONDS = 1.2


class Held(NamedTuple):
    """Cards that are picked up and wait for a target."""

    cards: Selection
    is_exact: bool  # if not, only a pile was named, and the target decides how many go
    takers: Sequence[Slot]


class Table:
    """Every kind of input ends in `attempt`, which hands a legal move to the scene."""

    def __init__(
        self, app: "App", session: Session, geometry: TableGeometry, play: Callable[[Move], None]
    ) -> None:
        self.app, self.session, self.geometry = app, session, geometry
        self._play = play
        self.position: Position = session.position  # what the sprites are catching up with
        self.sprites = Sprites(lambda: app.pace)
        self.sprites.put(self.position, geometry)
        self.cursor = FIRST_CURSOR
        self.held: Held | None = None
        self.snap_target: Slot | None = None
        self.peeked: Card | None = None
        self.blamed: Sequence[Card] = ()  # the cards of the move that lost the deal
        self._lit: tuple[Move | None, float] = None, 0
        self._last_moved: tuple[Sequence[Card], float] = (), 0

    # What shows

    @property
    def lit_move(self) -> Move | None:
        move, until = self._lit
        return move if self.app.now < until else None

    @property
    def last_moved(self) -> Sequence[Card]:
        cards, until = self._last_moved
        return cards if self.app.now < until else ()

    def cards(self, selection: Selection) -> tuple[Card, ...]:
        return self.position.pile(selection.slot)[-selection.size :]

    def light(self, move: Move | None, seconds: float = inf) -> None:
        self._lit = move, self.app.redraw_in(seconds)

    def fit(self, geometry: TableGeometry) -> None:
        before, self.geometry = self.geometry, geometry
        if geometry._replace(floor=before.floor) != before:
            self.sprites.put(self.position, geometry)
        elif geometry != before:
            self.sprites.settle(self.position, geometry)

    # Following the session

    def show_step(self, step: Step) -> None:
        """The session has just taken `step`."""
        before = self.position
        self._arrive()
        self.sprites.play(before, step.moves, self.geometry)
        self.sprites.settle(self.position, self.geometry)
        goes_up = any(move.target.is_foundation for move in step.moves)
        self.app.play_sound(Cue.HOME if goes_up else Cue.PLACE)
        said = [f"{len(step.sent_up)} sent up"] if step.sent_up else []
        if step.move:
            self._mark(before.cards_moved_by(step.move))
            said.insert(0, describe_move(before, step.move))
        self.app.host.announce(", ".join(said))

    def show_jump(self, undone: Step | None = None) -> None:
        """The session is now at some other position."""
        self._arrive()
        self.sprites.settle(self.position, self.geometry)
        if undone and undone.move:
            self._mark(self.position.cards_moved_by(undone.move))

    def _arrive(self) -> None:
        self.position = self.session.position
        self.sprites.let_go()
        self.held = self.snap_target = self.peeked = None
        self.cursor = self.cursor._replace(size=1)
        self.blamed, self._last_moved = (), ((), 0)
        self.light(None)
        self.app.hush()

    def _mark(self, cards: Sequence[Card]) -> None:
        self._last_moved = cards, self.app.redraw_in(LAST_MOVE_SECONDS)

    # What the player can do

    def send(self, selection: Selection) -> None:
        """Play the cards where a tap does. Cards that a hint has lit go where it shows."""
        slot, size = selection
        lit = self.lit_move
        if lit and (lit.source, lit.size) == selection:
            self.attempt(lit)
            return
        cards = self.cards(selection)
        just_left = columns_just_left(self.session, cards[0]) if cards else set()
        try:
            move = tap_move(self.position, slot, size, just_left)
        except IllegalMove as reason:
            self.refuse(selection, str(reason))
            return
        self.attempt(move)

    def pick_up(self, selection: Selection) -> bool:
        if reason := lifting_refusal(self.position, *selection):
            self.refuse(selection, str(reason))
            return False
        self._hold(Held(selection, True, takers(self.position, *selection)))
        return True

    def pick_up_pile(self, slot: Slot) -> None:
        if reason := lifting_refusal(self.position, slot, 1):
            self.refuse(Selection(slot, 1), str(reason))
            return
        moves = (fitting_move(self.position, slot, target) for target in COLUMNS)
        columns = [move.target for move in moves if not refusal(self.position, move)]
        run = Selection(slot, run_length(self.position.pile(slot)))
        self._hold(Held(run, False, [*columns, *takers(self.position, slot, 1)]))

    def _hold(self, held: Held) -> None:
        self.held = held
        self.app.play_sound(Cue.PICK)
        self.app.host.announce(f"Picked up {spell(self.cards(held.cards))}")

    def choose(self, selection: Selection) -> None:
        """Select, then place: the first choice picks cards up, and the second is their target."""
        held = self.held.cards if self.held else None
        if not held or (selection.slot == held.slot and selection != held):
            self.pick_up(selection)
        else:
            self.place(selection.slot)

    def place(self, target: Slot) -> None:
        """Put the held cards on `target`. On their own pile they are just put back."""
        if not self.held:
            return
        (source, size), is_exact, _ = self.held
        if target == source:
            self.put_back()
        elif is_exact:
            self.attempt(aimed_move(self.position, source, size, target))
        else:
            self.attempt(fitting_move(self.position, source, target))

    def put_back(self) -> None:
        self.held = self.snap_target = None
        self.sprites.let_go()
        self.sprites.settle(self.position, self.geometry)

    def attempt(self, move: Move) -> None:
        if reason := refusal(self.position, move):
            self.refuse(Selection(move.source, move.size), str(reason))
        else:
            self._play(move)

    def refuse(self, selection: Selection, reason: str) -> None:
        self.put_back()
        self.sprites.shake(self.cards(selection))
        self.app.play_sound(Cue.REFUSE)
        self.app.say(reason)
