"""Results: how a won game went, and what it did to the record."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.coach.findings import cells_needed
from engine.core.cards import KING, Card, Suit
from engine.core.wording import clock, counted
from engine.player.profile import Game
from engine.player.records import Category, Record
from game.base.scene import Shortcuts
from game.base.sheet import Sheet
from game.dialogs.menu import Menu, menu_shortcuts
from game.layout import regions
from game.resources import banks
from game.scenes.header import mode_switch
from game.ui import text
from game.ui.buttons import Button, Look
from game.ui.geometry import centered, grid
from game.ui.page import Page
from game.ui.theme import Tone
from game.ui.widgets import Box, CardPicture, Icon, Label, Widget, figure, paragraph

if TYPE_CHECKING:
    from game.app import App

_WON = (("result", "won"),)
_KINGS = [Card(KING, suit) for suit in (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)]


class Results(Sheet):
    title = "You won!"
    title_look = text.DISPLAY, Tone.ACCENT
    width = 480
    width_when_low = 560

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.focus = "new-deal"
        self._cells_used = cells_needed(game.session.positions[0], game.session.line)
        app.host.announce(f"You won in {counted(game.session.moves, 'move')}.")

    def room(self) -> FRect:
        safe = self.app.screen.safe
        around = regions(safe, self.app.settings.left_handed)
        if around.sideways:
            return around.board.union(around.tools).inflate(-8, 0)
        top = around.modes.bottom + 6
        return FRect(safe.x + 6, top, safe.width - 12, safe.bottom - 6 - top)

    def build(self) -> list[Widget]:
        sheet = super().build()
        around = regions(self.app.screen.safe, self.app.settings.left_handed)
        return [*self._kings(), *sheet, *mode_switch(self.app, around)]

    def _kings(self) -> list[Widget]:
        """They look over the top of the panel, where there is room."""
        showing = min(112, self.panel.top - self.room().top - 14)
        if showing < 60:
            return []
        left, top = self.panel.centerx - 147, self.panel.top - showing
        return [
            CardPicture(FRect(left + 66 * index, top + 14 * (index in (0, 3)), 96, 134), card)
            for index, card in enumerate(_KINGS)
        ]

    def write(self, page: Page) -> None:
        about = Label(page.take(18), self._about(), tone=Tone.SOFT, align="left", data=_WON)
        page.widgets.append(about)
        self._write_figures(page)
        self._write_cells(page)
        record = self.app.profile.record(self.game.category)
        icon = "flame" if self.game.day else "trophy"
        _write_note(page, icon, Tone.SOFT, _record_line(self.game.category, record))
        flow = self.app.flow
        review = Button("review", "Review", partial(flow.review, self.game.session), icon="review")
        page.buttons([review, Button("share", "Share", flow.share, icon="share")], columns=2)

    def _about(self) -> str:
        game, number = self.game, self.game.session.number
        level = banks().level_of(number)
        parts = [
            f"Daily #{game.day}" if game.day else f"Deal {number}",
            level.title() if level else "Classic" if game.category is Category.CLASSIC else "",
            "Practice" if game.practice else "Assisted" if game.session.assisted else "",
        ]
        return " · ".join(filter(None, parts))

    def _write_figures(self, page: Page) -> None:
        session = self.game.session
        bests = self.app.profile.new_bests(self.game)
        par = banks().par(session.number)
        figures = {"Time": clock(session.seconds), "Moves": str(session.moves)}
        figures |= {"Par": str(par)} if par else {}
        figures |= {"Undos": str(session.undos), "Hints": str(session.hints)}
        area = page.take(80 if bests else 64, gap=12)
        page.widgets.append(Box(area, Tone.RAISED))
        places = grid(FRect(area.x + 4, area.y, area.width - 8, 64), len(figures))
        for place, (caption, value) in zip(places, figures.items(), strict=True):
            page.widgets += figure(place, caption, value, text.TITLE)
            if caption.lower() in bests:
                badge = centered(place.move(0, 31), min(place.width - 6, 68), 18)
                word = "New best" if badge.width >= 60 else "Best"
                spoken = f"New best {caption.lower()}"
                page.widgets += [
                    Box(badge, Tone.ACCENT, 9),
                    Label(badge, word, text.CAPTION, Tone.ON_ACCENT, spoken=spoken),
                ]

    def _write_cells(self, page: Page) -> None:
        level = banks().level_of(self.game.session.number)
        used = f"Your moves needed {counted(self._cells_used, 'free cell')}"
        if not level:
            _write_note(page, "cards", Tone.SOFT, f"{used}.")
        elif self._cells_used <= level.cells:
            _write_note(page, "star", Tone.ACCENT, f"{used}. You matched the deal's {level.cells}!")
        else:
            _write_note(
                page, "cards", Tone.SOFT, f"{used}. This deal can be won with {level.cells}."
            )

    def footer(self) -> list[Button]:
        flow = self.app.flow
        return [
            Button("replay", "Replay this deal", partial(flow.replay, self.game.session.number)),
            Button("new-deal", "New deal", flow.new_deal, Look.PRIMARY),
        ]

    def corner_button(self) -> Button:
        return Button("menu", "Menu", self._open_menu, Look.ICON, "menu")

    def _open_menu(self) -> None:
        self.app.push(Menu(self.app, None))

    def shortcuts(self) -> Shortcuts:
        return {**super().shortcuts(), **menu_shortcuts(self.app), "m": self._open_menu}


def _write_note(page: Page, icon: str, tone: Tone, words: str) -> None:
    width = text.even_width(words, text.BODY, page.width - 32)
    lines = len(text.wrap(words, text.BODY, width))
    area = page.take(lines * text.BODY.line_height, gap=10)
    page.widgets.append(Icon(FRect(area.x + 2, area.y, 20, 20), icon, tone))
    page.widgets += paragraph(FRect(area.x + 32, area.y, width, area.height), words)


def _record_line(category: Category, record: Record) -> str:
    if category is Category.DAILY:
        return f"Daily streak {record.streak} · longest {record.longest_streak}"
    parts = [
        f"{category.label}: won {record.won:,} of {record.played:,}",
        f"streak {record.streak}",
    ]
    if record.best_seconds is not None:
        parts += [f"best {clock(record.best_seconds)}", f"fewest moves {record.fewest_moves}"]
    return " · ".join(parts)
