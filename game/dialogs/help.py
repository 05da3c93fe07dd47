"""The help page and the list of keys."""

from engine.core.cards import KING
from engine.core.deals import UNWINNABLE
from engine.core.rules import capacity
from engine.core.wording import counted
from game import __version__
from game.base.scene import Shortcuts
from game.base.sheet import Dialog
from game.ui import text
from game.ui.page import Page
from game.ui.theme import Tone

_RULES = (
    "Build the four foundations from ace to king, one suit on each. All 52 cards up is a win.",
    "Columns build down in alternating colors, so a red 6 goes on a black 7. An empty column "
    "takes any card. A free cell holds one card, until it leaves for a column or its foundation.",
    "Tap a card to play it, or drag it where you want it. Hold or right-click a covered card to "
    "see it whole, with the two cards that it can go on. Auto sends a card up once nothing can "
    "need it, and only Undo brings one back.",
)
_RUNS = (
    "Cards that already build on each other are a run. A run moves as one if there is room to "
    "move it a card at a time. Max, in the info row, is the longest that can go onto a card now. "
    "An empty column does not count as room when it is the target."
)
_LEVELS = (
    "You always play with four free cells. A deal's level is the fewest that can win it: one or "
    "none for Easy, two for Medium, three for Hard, four for Expert. The solver has won each of "
    "these deals with that many cells and, above Easy, proven that fewer cannot. Par is the length "
    "of the shortest win that it found, which you may be able to beat.",
    "Classic serves one of the original 32,000 deals. The daily is a Medium deal, the same for "
    "everyone, and only your first win of it is scored.",
)
_RECORDS = (
    "Leaving a deal for a new one after your first move is a loss, and ends that record's streak. "
    "Undo, Redo and Restart never are. A hint or the coach marks a game assisted: the win counts, "
    "but sets no best time or fewest moves. A replay is practice, and changes nothing. Your "
    "records stay on this device, and Export carries them to another."
)
_STRATEGY = (
    "Dig for the aces and twos. Find them before your first move.",
    "Take the free moves first: those that fill no cell and no empty column.",
    "Pick one column to empty, and work on that.",
    "Before a card enters a cell, know how it will leave.",
    "Keep one cell open. With none, you are a move from being stuck.",
    "Prefer an empty column to an empty cell. It doubles the run that you can move.",
    "Know a card's two homes, and do not bury both.",
    "Keep runs whole. Taking one apart costs the room that you made it with.",
    "Explore with Undo. It costs nothing but time.",
)
_KEYS = {
    "← →": "Move along the row",
    "↑ ↓": "Select more or fewer cards, or change rows",
    "Enter": "Play the selection, as a tap does",
    "Space": "Pick up, and drop at the cursor",
    "1–8": "Name a column: a source, then a target",
    "A–D, 0": "Name a free cell, or the foundations",
    "U or Z": "Undo",
    "Y": "Redo",
    "F": "Finish, when it shows",
    "H": "Hint (assisted)",
    "W": "Show if winnable (assisted)",
    "R": "Rewind a lost position (assisted)",
    "N": "New deal",
    "M": "Menu",
    "Esc": "Close, put back, or else restart",
    "Tab": "Go through the buttons",
    "?": "This list",
}


class Help(Dialog):
    title = "How to play"
    width = 560

    def write(self, page: Page) -> None:
        _section(page, "The rules", *_RULES)
        _section(page, "Moving runs", _RUNS)
        head = ["Empty cells", *map(str, range(5))]
        rows = [
            [
                counted(columns, "empty column"),
                *(str(min(KING, capacity(cells, columns))) for cells in range(5)),
            ]
            for columns in range(4)
        ]
        page.table(head, rows, first=124)
        page.heading("Strategy")
        for number, advice in enumerate(_STRATEGY, 1):
            page.definition(str(number), advice, term_width=22, tone=Tone.INK)
        _section(page, "Levels", *_LEVELS)
        _section(page, "Records", _RECORDS)
        numbers = ", ".join(map(str, sorted(UNWINNABLE)))
        unwinnable = f"Eight of the million deals cannot be won, and are never served: {numbers}."
        _section(page, "Unwinnable deals", unwinnable)
        origin = "Paul Alfille made FreeCell in 1978, for the PLATO computer system."
        _section(
            page, "Origin", f"{origin} The deal numbers here are those of Microsoft's version."
        )
        credit = f"FreeCell {__version__}. Court cards by Adrian Kennard."
        page.paragraph(credit, text.SMALL, Tone.SOFT)


class Keys(Dialog):
    title = "Keys"
    width = 460

    def write(self, page: Page) -> None:
        for keys, meaning in _KEYS.items():
            page.definition(keys, meaning, term_width=72)

    def shortcuts(self) -> Shortcuts:
        return {**super().shortcuts(), "?": self.app.pop}


def _section(page: Page, heading: str, *paragraphs: str) -> None:
    page.heading(heading)
    for paragraph in paragraphs:
        page.paragraph(paragraph)
