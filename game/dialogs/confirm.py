"""The questions that come before a new deal."""

from engine.controller.events import GiveUpAsked, UnwinnableAsked
from engine.core.deals import UNWINNABLE
from engine.core.start import Start
from game.base.sheet import Dialog
from game.context import Context
from game.ui.buttons import Button, Look
from game.ui.page import Page
from game.words import tr, trn
from game.words.names import category_name


class Confirm(Dialog):
    is_question = True
    width = width_when_low = 400
    first_focus = "keep-playing"

    def __init__(self, context: Context, title: str, words: str, go_ahead: Button) -> None:
        super().__init__(context)
        self._title, self._words, self._go_ahead = title, words, go_ahead

    def title(self) -> str:
        return self._title

    def write(self, page: Page) -> None:
        page.paragraph(self._words)

    def footer(self) -> list[Button]:
        keep = Button("keep-playing", tr("Keep playing"), self.stack.close_dialogs, Look.PRIMARY)
        return [self._go_ahead, keep]


def _why_unwinnable(start: Start) -> str:
    if start.number in UNWINNABLE:
        return tr(
            "Deal {number} cannot be won. It is one of only eight such deals in the million.",
            number=start.number,
        )
    return trn(
        "The solver has proven that deal {number} cannot be won with {count} free cell.",
        "The solver has proven that deal {number} cannot be won with {count} free cells.",
        count=start.cells,
        number=start.number,
    )


def question(context: Context, asked: GiveUpAsked | UnwinnableAsked) -> Confirm:
    if isinstance(asked, UnwinnableAsked):
        play = Button("play-anyway", tr("Play it anyway"), asked.proceed)
        return Confirm(context, tr("An unwinnable deal"), _why_unwinnable(asked.start), play)
    record = category_name(asked.category)
    if asked.streak:
        words = tr(
            "That counts as a loss in your {record} record and ends your streak of {streak}.",
            record=record,
            streak=asked.streak,
        )
    else:
        words = tr("That counts as a loss in your {record} record.", record=record)
    give_up = Button("give-up", tr("Give up"), asked.proceed)
    return Confirm(context, tr("Give up this deal?"), words, give_up)
