"""The deal-number box. It has its own keypad, so a phone's keyboard never covers the game."""

from functools import partial

from pygame import FRect

from engine.controller.events import Notice
from engine.core.deals import parse_deal_number
from engine.core.start import Start
from engine.core.wording import printable
from game.base.scene import Shortcuts
from game.base.sheet import Dialog
from game.ui import text
from game.ui.buttons import Button, Look
from game.ui.page import Page
from game.ui.theme import Tone
from game.ui.widgets import Box, Label
from game.words import tr, worded

_LONGEST_ENTRY = 16


class DealBox(Dialog):
    width = 360
    first_focus = "play"
    entry = ""
    _is_refused = False

    def title(self) -> str:
        return tr("Play a deal by number")

    def write(self, page: Page) -> None:
        field = page.take(48, gap=4)
        tone = Tone.BAD if self._is_refused else Tone.SOFT
        entry = field.inflate(-24, 0)
        typed = text.width_of(self.entry, text.fitted(self.entry, text.TITLE, entry.width))
        page.widgets += [
            Box(field, None, line=tone, weight=1.5),
            Label(entry, self.entry, text.TITLE, data=(("entry", ""),)),
            Box(FRect(entry.centerx + typed / 2 + 1, entry.y + 12, 2, 24), Tone.ACCENT, 1),
            Label(page.take(20), worded(Notice.BAD_DEAL_NUMBER()), text.SMALL, tone),
        ]
        if self.is_low:
            page.buttons(self._keypad("1234567890"), columns=6, gap=6)
        else:
            *digits, zero, backspace, clear = self._keypad("1234567890")
            page.buttons([*digits, clear, zero, backspace], columns=3, gap=6)
        if numbers := self.controller.profile.recent_numbers:
            page.heading(tr("Recent"))
            recent = [
                Button(f"recent-{n}", str(n), partial(self._replace, str(n))) for n in numbers
            ]
            page.buttons(recent, columns=5 if self.is_low else 3, gap=6)

    def _keypad(self, digits: str) -> list[Button]:
        return [
            *(
                Button(f"digit-{d}", d, partial(self._type, d), Look.KEY, repeats=True)
                for d in digits
            ),
            Button("backspace", tr("Delete"), self._delete, Look.KEY, "backspace", repeats=True),
            Button("clear", tr("Clear"), partial(self._replace, ""), repeats=True),
        ]

    def footer(self) -> list[Button]:
        return [Button("play", tr("Play"), self._play, Look.PRIMARY)]

    def shortcuts(self) -> Shortcuts:
        return {**super().shortcuts(), "backspace": self._delete}

    def on_key(self, key: str) -> None:
        is_between_digits = key == "space" and self.focus == "play"
        if len(key) == 1 or is_between_digits:
            self._type(" " if is_between_digits else key)
            self.focus = "play"
        else:
            super().on_key(key)

    def on_paste(self, text: str) -> None:
        words = printable(" ".join(text.split())[: _LONGEST_ENTRY + 1])
        self._replace(words if len(words) <= _LONGEST_ENTRY else words[: _LONGEST_ENTRY - 1] + "…")
        self.focus = "play"

    def _type(self, character: str) -> None:
        self._replace((self.entry + character)[:_LONGEST_ENTRY])

    def _delete(self) -> None:
        self._replace(self.entry[:-1])

    def _replace(self, entry: str) -> None:
        self.entry, self._is_refused = entry, False

    def _play(self) -> None:
        try:
            number = parse_deal_number(self.entry)
        except ValueError:
            self._is_refused = True
            self.context.say(worded(Notice.BAD_DEAL_NUMBER()))
        else:
            self.controller.choose_deal(Start(number))
