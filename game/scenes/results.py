"""Results: how a won game went, and what it did to the record."""

from functools import partial

from pygame import FRect

from engine.coach.findings import cells_needed
from engine.core.cards import KING, Card, Suit
from engine.core.wording import clock
from engine.player.records import Category, Record
from game.base.scene import Shortcuts
from game.base.sheet import Sheet
from game.context import Context, Place
from game.dialogs.sharing import share_game
from game.layout import regions
from game.scenes.header import mode_switch
from game.ui import text
from game.ui.buttons import Button, Look
from game.ui.geometry import centered, grid
from game.ui.page import Page
from game.ui.theme import Tone
from game.ui.widgets import Box, CardPicture, Icon, Label, Widget, figure, paragraph
from game.words import tr, trn
from game.words.names import (
    category_name,
    daily_streak,
    game_name,
    listed,
)

_WON = (("result", "won"),)
_KINGS = [Card(KING, suit) for suit in (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)]


class Results(Sheet):
    title_look = text.DISPLAY, Tone.ACCENT
    width = 480
    width_when_low = 560

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game = game = self.controller.game
        number = game.session.start.number
        self._level = self.controller.banks.level_of(number) if number else None
        self.focus = "new-deal"
        self._cells_used = cells_needed(game.session.positions[0], game.session.line)
        context.host.announce(
            trn("You won in {count} move.", "You won in {count} moves.", count=game.session.moves)
        )

    def title(self) -> str:
        return tr("You won!")

    def room(self) -> FRect:
        safe = self.context.screen.safe
        around = regions(safe, self.controller.settings.left_handed)
        if around.sideways:
            return around.board.union(around.tools).inflate(-8, 0)
        top = around.modes.bottom + 6
        return FRect(safe.x + 6, top, safe.width - 12, safe.bottom - 6 - top)

    def build(self) -> list[Widget]:
        sheet = super().build()
        around = regions(self.context.screen.safe, self.controller.settings.left_handed)
        return [*self._kings(), *sheet, *mode_switch(self.controller, around)]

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
        record = self.controller.profile.record(self.game.category)
        icon = "flame" if self.game.day else "trophy"
        _write_note(page, icon, Tone.SOFT, _record_line(self.game.category, record))
        if self._is_past_daily:
            _write_note(page, "calendar", Tone.ACCENT, tr("A new daily deal is waiting."))
        review = partial(self.controller.review, self.game.session)
        buttons = [
            Button("review", tr("Review"), review, icon="review"),
            Button("share", tr("Share"), partial(share_game, self), icon="share"),
        ]
        page.buttons(buttons, columns=2)

    def _about(self) -> str:
        game = self.game
        kind = self._level or (game.category if game.category is Category.CLASSIC else None)
        return listed(
            game_name(game.session.start, game.day),
            category_name(kind) if kind else "",
            tr("Practice") if game.practice else tr("Assisted") if game.session.assisted else "",
        )

    def _write_figures(self, page: Page) -> None:
        session = self.game.session
        bests = self.controller.profile.new_bests(self.game)
        time = tr("Time"), clock(session.seconds), tr("New best time") if "time" in bests else ""
        moves = tr("Moves"), str(session.moves), tr("New best moves") if "moves" in bests else ""
        figures = [
            time,
            moves,
            (tr("Undos"), str(session.undos), ""),
            (tr("Hints"), str(session.hints), ""),
        ]
        if session.start.number and (par := self.controller.banks.par(session.start.number)):
            figures.insert(2, (tr("Par"), str(par), ""))
        area = page.take(80 if bests else 64, gap=12)
        page.widgets.append(Box(area, Tone.RAISED))
        places = grid(FRect(area.x + 4, area.y, area.width - 8, 64), len(figures))
        for place, (caption, value, new_best) in zip(places, figures, strict=True):
            page.widgets += figure(place, caption, value, text.TITLE)
            if new_best:
                badge = centered(place.move(0, 31), min(place.width - 6, 68), 18)
                word = tr("New best") if badge.width >= 60 else tr("Best")
                page.widgets += [
                    Box(badge, Tone.ACCENT, 9),
                    Label(badge, word, text.CAPTION, Tone.ON_ACCENT, spoken=new_best),
                ]

    def _write_cells(self, page: Page) -> None:
        level, count = self._level, self._cells_used
        used = trn(
            "Your moves needed {count} free cell.",
            "Your moves needed {count} free cells.",
            count=count,
        )
        if not level:
            _write_note(page, "cards", Tone.SOFT, used)
        elif count <= level.cells:
            praise = tr("You matched the deal's {cells}!", cells=level.cells)
            _write_note(page, "star", Tone.ACCENT, f"{used} {praise}")
        else:
            dare = tr("This deal can be won with {cells}.", cells=level.cells)
            _write_note(page, "cards", Tone.SOFT, f"{used} {dare}")

    def footer(self) -> list[Button]:
        controller = self.controller
        replay = partial(controller.replay, self.game.session.start)
        main = Button("new-deal", tr("New deal"), controller.new_deal, Look.PRIMARY)
        if self._is_past_daily:
            main = Button("today", tr("Today's daily"), controller.open_today, Look.PRIMARY)
        return [Button("replay", tr("Replay this deal"), replay), main]

    @property
    def _is_past_daily(self) -> bool:
        return bool(self.game.day) and self.controller.is_new_daily_waiting

    def tab_stops(self) -> list[str]:
        main = self.footer()[-1].action
        return [main, *(stop for stop in super().tab_stops() if stop != main)]

    def corner_button(self) -> Button:
        return Button(
            "menu", tr("Menu"), partial(self.context.visit, Place.MENU), Look.ICON, "menu"
        )

    def shortcuts(self) -> Shortcuts:
        new_deal = dict.fromkeys(("n", "f2"), self.controller.new_deal)
        return {**super().shortcuts(), **new_deal, "m": partial(self.context.visit, Place.MENU)}


def _write_note(page: Page, icon: str, tone: Tone, words: str) -> None:
    width = text.even_width(words, text.BODY, page.width - 32)
    lines = len(text.wrap(words, text.BODY, width))
    area = page.take(lines * text.BODY.line_height, gap=10)
    page.widgets.append(Icon(FRect(area.x + 2, area.y, 20, 20), icon, tone))
    page.widgets += paragraph(FRect(area.x + 32, area.y, width, area.height), words)


def _record_line(category: Category, record: Record) -> str:
    if category is Category.DAILY:
        return daily_streak(record)
    won = tr(
        "{record}: won {won:,} of {played:,}",
        record=category_name(category),
        won=record.won,
        played=record.played,
    )
    parts = [won, tr("streak {streak}", streak=record.streak)]
    if record.best_seconds is not None:
        parts.append(tr("best {time}", time=clock(record.best_seconds)))
        parts.append(tr("fewest moves {moves}", moves=record.fewest_moves))
    return listed(*parts)
