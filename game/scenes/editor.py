"""Entering a board of one's own: the piles so far, and the deck to pick each card from."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from engine.controller.links import LinkFault, read_board
from engine.core.boards import BoardError
from engine.core.cards import CARD_BY_CODE, KING, RANK_LETTERS, SUIT_LETTERS, Card, Suit, spell
from engine.core.draft import Draft
from engine.core.position import CELLS, COLUMNS, FOUNDATIONS, Slot
from engine.core.start import Start
from game.base.scene import Scene, Shortcuts
from game.context import Context
from game.scenes.editor_layout import arrange
from game.sound import Cue
from game.ui import text
from game.ui.bar import Bar
from game.ui.buttons import Button, Look, tray
from game.ui.canvas import Canvas
from game.ui.geometry import centered, grid
from game.ui.theme import Tone
from game.ui.widgets import Box, Label, Widget, block
from game.words import tr, worded

_PILES = COLUMNS + CELLS + FOUNDATIONS[:1]
_RANK_KEYS = {letter.lower(): letter for letter in RANK_LETTERS} | {"1": "A", "0": "T"}


@dataclass
class _Strip(Widget):
    """A card's rank and suit, on as much of the card as there is room for."""

    card: Card

    def draw(self, canvas: Canvas) -> None:
        strip = min(self.rect.height, self.rect.width * 0.6)
        canvas.card(self.card, self.rect, strip, covered=True)


@dataclass
class _Tile(Button):
    """A button that shows `face` in place of a label."""

    face: list[Widget] = field(default_factory=list, kw_only=True)

    def parts(self) -> Iterator[Widget]:
        yield from self.face
        if self.pressed or self.hovered:
            yield Box(self.rect.inflate(-2, -2), Tone.INVITE_FILL, 5)
        if self.focused:
            yield Box(self.rect.inflate(2, 2), None, 7, Tone.FOCUS, 2.5)


class Editor(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus = "play"
        self._drafts = self.controller.drafts
        self._rank: str | None = None  # typed, and waiting for its suit

    @property
    def draft(self) -> Draft:
        return self._drafts[-1]

    # Changing the draft

    def _pick(self, card: Card) -> None:
        if reason := self.draft.refusal(card):
            self.context.play_sound(Cue.REFUSE)
            self.context.say(worded(reason))
            return
        pile = FOUNDATIONS[card.suit] if self.draft.pile.is_foundation else self.draft.pile
        self._drafts.append(self.draft.with_card(card))
        self.context.hush()
        self.context.play_sound(Cue.PLACE)
        self.context.host.announce(tr("{pile}: {cards}", pile=pile.spoken, cards=card))

    def _choose(self, pile: Slot) -> None:
        self._drafts[-1] = self.draft.choosing(pile)
        self.context.host.announce(self._prompt())

    def _step(self, distance: int) -> None:
        pile = FOUNDATIONS[0] if self.draft.pile.is_foundation else self.draft.pile
        self._choose(_PILES[(_PILES.index(pile) + distance) % len(_PILES)])

    def _undo(self) -> None:
        if len(self._drafts) > 1:
            self._drafts.pop()
            self.context.play_sound(Cue.UNDO)

    def _clear(self) -> None:
        self._drafts.append(Draft())

    def _play(self) -> None:
        if fault := self.draft.fault:
            self.context.say(worded(fault))
        else:
            self.controller.choose_deal(Start.at(self.draft.board))

    def on_paste(self, text: str) -> None:
        try:
            self._drafts.append(Draft(read_board(text), is_deal=False))
        except BoardError as error:
            self.context.say(worded(LinkFault.BAD_BOARD(cause=error.reason)))

    def on_key(self, key: str) -> None:
        rank, self._rank = self._rank, _RANK_KEYS.get(key)
        if rank and len(key) == 1 and key.upper() in SUIT_LETTERS:
            self._pick(CARD_BY_CODE[rank + key.upper()])
        elif not self._rank:
            super().on_key(key)

    def shortcuts(self) -> Shortcuts:
        return {
            **dict.fromkeys(("backspace", "u", "z", "ctrl+z"), self._undo),
            "left": partial(self._step, -1),
            "right": partial(self._step, 1),
        }

    # Showing

    def build(self) -> list[Widget]:
        places = arrange(self.context.screen.safe)
        tool = partial(Button, look=Look.TOOL)
        is_empty = self.draft.board == Draft().board
        tools = [
            tool("close", tr("Done"), self.stack.pop, icon="back"),
            tool(
                "undo",
                tr("Undo"),
                self._undo,
                icon="undo",
                enabled=len(self._drafts) > 1,
                repeats=True,
            ),
            tool("clear", tr("Clear"), self._clear, icon="restart", enabled=not is_empty),
            tool("paste", tr("Paste"), self.context.host.ask_to_paste, icon="paste"),
            tool(
                "play", tr("Play"), self._play, icon="play", on=None if self.draft.fault else True
            ),
        ]
        style = text.BODY if places.prompt.width >= 420 else text.SMALL
        return [
            *block(places.prompt, self._prompt(), style),
            *map(self._slot, CELLS + FOUNDATIONS, grid(places.top_row, 8)),
            *map(self._column, COLUMNS, grid(places.columns, 8)),
            *self._deck(places.deck, places.keys_in_row),
            *tray(places.tools, tools),
        ]

    def _prompt(self) -> str:
        draft = self.draft
        if not draft.missing:
            return tr("All 52 cards are in. Check them, then press Play.")
        if draft.pile.is_foundation:
            return tr("Pick the highest card that is up in each suit, or tap another pile.")
        if draft.pile.is_cell:
            return tr("Pick the cards in the free cells, or tap another pile.")
        if self.context.keyboard_in_use:
            return tr(
                "Column {number}, from the top down. Type cards such as 7H or TS. "
                "← → change the pile.",
                number=draft.pile,
            )
        return tr(
            "Pick the cards of column {number} from the top down, or tap another pile.",
            number=draft.pile,
        )

    def _pile(self, slot: Slot, area: FRect, cards: list[Widget]) -> Button:
        chosen, pile = self.draft.pile, self.draft.board.pile(slot)
        is_on = slot == chosen or (slot.is_foundation and chosen.is_foundation)
        line, weight = (Tone.GLOW, 2.5) if is_on else (Tone.SLOT_LINE, 1)
        hollow = Box(area.inflate(-1, -2), Tone.SLOT, 6, line, weight)
        if shown := pile[-1:] if slot.is_foundation else pile:
            spoken = tr("{pile}: {cards}", pile=slot.spoken, cards=spell(shown))
        else:
            spoken = tr("{pile}: empty", pile=slot.spoken)
        press = partial(self._choose, slot)
        return _Tile(f"pile-{slot}", spoken, press, on=is_on, face=[hollow, *cards]).at(area)

    def _slot(self, slot: Slot, area: FRect) -> Button:
        face: Widget
        if pile := self.draft.board.pile(slot):
            face = _Strip(
                centered(area, area.width - 6, min(area.height - 8, area.width * 0.6)), pile[-1]
            )
        else:
            sign = Suit(slot.place).symbol if slot.is_foundation else ""
            face = Label(area, sign, text.TITLE, Tone.SOFT)
        return self._pile(slot, area, [face])

    def _column(self, slot: Slot, area: FRect) -> Button:
        pile, inside = self.draft.board.pile(slot), area.inflate(-6, -8)
        step = int(min(inside.width * 0.6, inside.height / max(7, len(pile))))
        cards: list[Widget] = [
            _Strip(FRect(inside.x, inside.y + index * step, inside.width, step), card)
            for index, card in enumerate(pile)
        ]
        number = Label(FRect(inside.topleft, (inside.width, 24)), slot, text.BOLD, Tone.SOFT)
        return self._pile(slot, area, cards or [number])

    def _deck(self, area: FRect, in_row: int) -> Iterator[Button]:
        """Each suit begins a row, and the colors alternate."""
        per_suit = -(-KING // in_row) * in_row
        places, missing = grid(area, 4 * per_suit, columns=in_row), self.draft.missing
        for row, suit in enumerate((Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)):
            for rank in range(1, KING + 1):
                card, place = Card(rank, suit), places[row * per_suit + rank - 1]
                key = place.inflate(-4, -4)
                used: list[Widget] = [
                    Box(key, Tone.SLOT, 5),
                    Label(key, str(card), text.BOLD, Tone.FAINT),
                ]
                face: list[Widget] = [_Strip(key, card)] if card in missing else used
                press = partial(self._pick, card)
                yield _Tile(
                    f"pick-{card.code}",
                    str(card),
                    press,
                    enabled=card in missing,
                    repeats=True,
                    face=face,
                ).at(place)

    def toast_widgets(self, words: str) -> list[Widget]:
        """Over the prompt, which it replaces for a moment."""
        safe, prompt = self.context.screen.safe, arrange(self.context.screen.safe).prompt
        return Bar(words).widgets(FRect(prompt.x, safe.y, prompt.width, safe.height), at_top=True)
