"""Free play: deals by level."""

from functools import partial

from engine.player.banks import Level
from engine.player.records import Category
from game.scenes.play import PlayScene
from game.ui.buttons import Button, Look, tray
from game.ui.widgets import Widget
from game.words import tr
from game.words.names import (
    category_name,
)


class FreePlay(PlayScene):
    def header(self) -> list[Widget]:
        buttons = [
            Button(
                f"level-{level}",
                category_name(level),
                partial(self.controller.new_deal, level),
                Look.SEGMENT,
                on=level is self.game.category,
                spoken=tr("New deal: {level}", level=category_name(level)),
            )
            for level in map(Category, Level)
        ]
        return tray(self.regions.levels, buttons, columns=1 if self.regions.sideways else None)
