"""The lines that make par on the banked deals."""

import re

from ..core.deals import deal
from ..core.notation import parse_move
from ..core.session import Step, step_for


def par_line(text: str, number: int) -> tuple[Step, ...] | None:
    """A deal's line from the text of `banks/pars.txt`, or None if the deal is not there.

    Only that one row is parsed. Raises `ValueError` if it is damaged.
    """
    row = re.search(rf"^{number} (.*)", text, re.MULTILINE)
    return steps_with_auto(number, row[1]) if row else None


def steps_with_auto(number: int, line: str) -> tuple[Step, ...]:
    """A win in standard notation, foundation moves included, as it is played with Auto on."""
    position, written, steps = deal(number), iter(line.split()), []
    for text in written:
        steps.append(step := step_for(position, parse_move(position, text), auto=True))
        if any(next(written, None) != f"{move.source}h" for move in step.sent_up):
            raise ValueError(f"deal {number}'s line differs from Auto after move {len(steps)}")
        position = step.after(position)
    if not position.is_won:
        raise ValueError(f"deal {number}'s line does not win")
    return tuple(steps)
