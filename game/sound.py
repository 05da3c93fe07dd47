"""The game's few quiet sounds."""

from enum import Enum
from pathlib import Path

import pygame

from game.resources import ASSETS

SAMPLE_RATE = 44100
BUFFER_SAMPLES = 1024  # 23 ms: prompt to the ear, and few enough wake-ups for a still table


class Cue(Enum):
    PICK = "pick"
    PLACE = "place"
    HOME = "home"
    REFUSE = "refuse"
    UNDO = "undo"
    DEAL = "deal"
    HINT = "hint"
    WIN = "win"

    @property
    def path(self) -> Path:
        return ASSETS / "sounds" / f"{self.value}.ogg"


class Sounds:
    """Plays cues, or stays silent for good where there is no audio device."""

    def __init__(self) -> None:
        self._clips: dict[Cue, pygame.mixer.Sound] | None = None

    def prepare(self) -> None:
        """Open the audio device now, so that the first cue does not have to."""
        if self._clips is not None:
            return
        try:
            pygame.mixer.init(SAMPLE_RATE, channels=1, buffer=BUFFER_SAMPLES)
            self._clips = {cue: pygame.mixer.Sound(cue.path) for cue in Cue}
        except (pygame.error, NotImplementedError):  # no device, or a pygame with no mixer
            self._clips = {}

    def play(self, cue: Cue) -> None:
        self.prepare()
        if self._clips and pygame.mixer.get_init():
            clip = self._clips[cue]
            if clip.get_num_channels() >= 2:  # a flurry of cards must not add up to a loud one
                clip.stop()
            clip.play()
