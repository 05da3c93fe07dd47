"""Choosing an export to import, where the system has no file chooser to offer."""

from collections.abc import Sequence
from functools import partial
from pathlib import PurePath
from typing import TYPE_CHECKING

from game.base.sheet import Dialog
from game.ui.buttons import Button, Look
from game.ui.page import Page
from game.ui.theme import Tone

if TYPE_CHECKING:
    from game.app import App

_LONGEST_NAME = 30


class FileList(Dialog):
    title = "Import"
    first_focus = "file-0"

    def __init__(self, app: "App", files: Sequence[str]) -> None:
        super().__init__(app)
        self._files = files

    def write(self, page: Page) -> None:
        page.paragraph("Drop an exported file on this window. Its games are added to yours.")
        where = "Downloads, Documents, Desktop and home folders"
        found = f"Or pick one from your {where}:" if self._files else f"None is in your {where}."
        page.paragraph(found, tone=Tone.SOFT)
        page.buttons([self._row(index, file) for index, file in enumerate(self._files)])

    def _row(self, index: int, file: str) -> Button:
        path = PurePath(file)
        name = path.name if len(path.name) <= _LONGEST_NAME else path.name[:_LONGEST_NAME] + "…"
        press = partial(self.app.host.open_file, file)
        return Button(f"file-{index}", name, press, Look.ROW, "import", detail=str(path.parent))
