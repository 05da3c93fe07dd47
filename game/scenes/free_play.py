"""Free play: deals by level."""

from functools import partial

from engine.player.banks import Level
from engine.player.records import Category
from game.scenes.play import PlayScene
from game.ui.buttons import Button, Look, tray
from game.ui.widgets import Widget


class FreePlay(PlayScene):
    def header(self) -> list[Widget]:
        buttons = [
            Button(
                f"level-{level}",
                level.label,
                partial(self.app.flow.new_deal, level),
                Look.SEGMENT,
                on=level is self.game.category,
                spoken=f"New {level.label} deal",
            )
            for level in map(Category, Level)
        ]
        return tray(self.regions.levels, buttons, columns=1 if self.regions.sideways else None)
