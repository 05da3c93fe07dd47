"""The table as a screen reader meets it, and playing through that."""

from functools import lru_cache

from pygame import FRect

from engine.core.cards import CARD_BY_CODE
from engine.core.position import Move, Position, Slot
from game.host.interface import Node
from game.table.geometry import Selection, TableGeometry
from game.table.table import Table

BOARD = "board"
_BOARD_LABEL = "Card table. Arrow keys choose a card, Enter plays it, question mark lists the keys."


def table_nodes(table: Table) -> tuple[Node, ...]:
    held = table.held.cards if table.held else None
    return _nodes(table.position, table.geometry, table.lit_move, held)


def activate(table: Table, key: str) -> None:
    """A card is chosen first, then its target. Choosing the same card again plays it."""
    kind, _, name = key.partition("-")
    if kind == "pile" and table.held:
        table.place(Slot(name))
    elif kind == "pile":
        table.pick_up_pile(Slot(name))
    elif kind == "card":
        slot, index = table.position.find(CARD_BY_CODE[name])
        cards = Selection(slot, len(table.position.pile(slot)) - index)
        if table.held and table.held.cards == cards:
            table.send(cards)
        else:
            table.choose(cards)


@lru_cache(maxsize=1)
def _nodes(
    position: Position, geometry: TableGeometry, lit: Move | None, held: Selection | None
) -> tuple[Node, ...]:
    nodes = [Node(BOARD, "board", _BOARD_LABEL, _bounds(geometry.area))]
    for slot in sorted(Slot, key=lambda slot: slot.is_column):
        pile = position.pile(slot)
        state = f"ends in {pile[-1].spoken}" if pile else "empty"
        data = [("slot", str(slot))] + [("hint", "")] * bool(lit and lit.target == slot)
        rect = _bounds(geometry.pile_rect(position, slot))
        nodes.append(Node(f"pile-{slot}", "pile", f"{slot.spoken}, {state}", rect, tuple(data)))
        for index, card in enumerate(pile):
            cards = slot, len(pile) - index
            is_lit = bool(lit and (lit.source, lit.size) == cards)
            data = [("card", card.code), ("pile", str(slot))] + [("hint", "")] * is_lit
            label = f"{card.spoken}, {slot.spoken}" + ", picked up" * (held == cards)
            rect = _bounds(geometry.card_rect(slot, index, len(pile)))
            nodes.append(Node(f"card-{card.code}", "card", label, rect, tuple(data)))
    return tuple(nodes)


def _bounds(rect: FRect) -> tuple[float, float, float, float]:
    return rect.x, rect.y, rect.width, rect.height
