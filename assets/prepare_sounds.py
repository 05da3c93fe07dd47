"""The sounds, synthesized: filtered noise for card on cloth, and soft mallet notes for news."""

import math
import random
import struct
import subprocess

from game.sound import SAMPLE_RATE, Cue

Wave = list[float]
C5, E5, G5, A5, C6, E6 = 523.25, 659.26, 783.99, 880.0, 1046.5, 1318.5


def make() -> None:
    for cue, (peak, wave) in _score().items():
        gain = peak * 32767 / max(map(abs, wave))
        samples = struct.pack(f"<{len(wave)}h", *(round(sample * gain) for sample in wave))
        raw = ["--raw", "--raw-chan=1", f"--raw-rate={SAMPLE_RATE}"]
        command = ["oggenc", "--quiet", "--serial=1", "-q3", *raw, "-o", str(cue.path), "-"]
        subprocess.run(command, input=samples, check=True)


def _score() -> dict[Cue, tuple[float, Wave]]:
    """Each cue's peak, as a share of full scale, and its wave."""
    landing = _mix((0, 1, _brush(0.06, 1500, 0.002)), (0, 0.3, _note(210, 0.07)))
    riffle = [
        (step * 0.052, 1 - step / 16, _brush(0.05, 2600 - 70 * step, 0.004)) for step in range(12)
    ]
    fanfare = [(step * 0.1, 0.8, _note(pitch, 0.8)) for step, pitch in enumerate((C5, E5, G5, C6))]
    chord = [(0.48, 0.55, _note(pitch, 1.4)) for pitch in (C5, G5, C6, E6)]
    return {
        Cue.PICK: (0.10, _brush(0.06, 2800, 0.012)),
        Cue.PLACE: (0.22, landing),
        Cue.HOME: (0.16, _mix((0, 1, landing), (0.005, 0.35, _note(G5, 0.25)))),
        Cue.REFUSE: (0.16, _mix((0, 1, _note(294, 0.12)), (0.09, 0.9, _note(247, 0.16)))),
        Cue.UNDO: (0.11, _brush(0.13, 1300, 0.06)),
        Cue.DEAL: (0.15, _mix(*riffle)),
        Cue.HINT: (0.11, _mix((0, 1, _note(A5, 0.3)), (0.08, 0.8, _note(E6, 0.4)))),
        Cue.WIN: (0.26, _mix(*fanfare, *chord)),
    }


def _note(pitch: float, seconds: float) -> Wave:
    """A wooden bar, struck softly: its overtones die first."""

    def sample(time: float) -> float:
        phase, age = math.tau * pitch * time, time / seconds
        overtones = 0.25 * math.sin(2 * phase) + 0.1 * math.sin(4 * phase)
        return (math.sin(phase) + overtones * math.exp(-8 * age)) * _envelope(time, 0.004, seconds)

    return [sample(index / SAMPLE_RATE) for index in range(round(seconds * SAMPLE_RATE))]


def _brush(seconds: float, pitch: float, attack: float) -> Wave:
    """Noise through a wide band-pass filter around `pitch`."""
    noise = random.Random(pitch)
    tuning = 2 * math.sin(math.pi * pitch / SAMPLE_RATE)
    low = band = soft = 0.0
    wave = []
    for index in range(round(seconds * SAMPLE_RATE)):
        low += tuning * band
        band += tuning * (noise.uniform(-3, 3) - low - 1.2 * band)
        soft += 0.4 * (band - soft)  # takes off the hiss
        wave.append(soft * _envelope(index / SAMPLE_RATE, attack, seconds))
    return wave


def _envelope(time: float, attack: float, seconds: float) -> float:
    """Starts and ends at zero, so that nothing clicks."""
    if time < attack:
        return time / attack
    decayed = (time - attack) / (seconds - attack)
    return math.exp(-4 * decayed) * (1 - decayed)


def _mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Waves laid over one another, each given as (start in seconds, gain, wave)."""
    mixed: Wave = []
    for start, gain, wave in parts:
        offset = round(start * SAMPLE_RATE)
        mixed += [0.0] * (offset + len(wave) - len(mixed))
        for index, sample in enumerate(wave, offset):
            mixed[index] += gain * sample
    return mixed
