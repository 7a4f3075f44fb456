"""The things that make a noise: a card, a chip, a bell and a horn. Times are in seconds."""

import random
from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from appliance.sound.library import RATE

Wave: TypeAlias = NDArray[np.float64]


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def together(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Return the sum of some waves, each starting at its own time."""
    placed = [(round(at * RATE), wave) for at, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def hertz_of(note: str) -> float:
    """Return the pitch of a natural note, such as C5."""
    semitones = "C D EF G A B".index(note[0]) + 12 * int(note[1])
    return float(440 * 2 ** ((semitones - 57) / 12))


def struck(wave: Wave, attack: float) -> Wave:
    """Return a wave that rises over `attack`, and dies away to nothing at its end."""
    time = times(len(wave) / RATE)
    gone = time / time[-1]
    shaped: Wave = wave * np.minimum(1, time / attack) * np.exp(-4 * gone) * (1 - gone**4)
    return shaped


def noise(seconds: float, low: float, high: float, seed: int) -> Wave:
    """Return noise of unit power, mostly between two frequencies."""
    chance = random.Random(seed)  # whose numbers, unlike NumPy's, are the same in every release
    white = np.array([chance.random() - 0.5 for _ in times(seconds)])
    hertz = np.fft.rfftfreq(len(white), 1 / RATE)
    band = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 4)
    wave = np.fft.irfft(np.fft.rfft(white) * band, len(white))
    scaled: Wave = wave / wave.std()
    return scaled


def ring(hertz: float, seconds: float, attack: float = 0.001) -> Wave:
    return struck(np.sin(2 * np.pi * hertz * times(seconds)), attack)


def card() -> Wave:
    """Return a card that slides from the shoe and lands on the felt."""
    slide = noise(0.09, 1500, 6000, seed=1) * np.sin(np.pi * times(0.09) / 0.09) ** 0.7
    snap = struck(noise(0.05, 700, 4500, seed=2), 0.001)
    return together([(0, 0.45 * slide), (0.065, snap), (0.065, 0.9 * ring(190, 0.07))])


def flick(seed: int) -> Wave:
    """Return one card's edge leaving the thumb in a riffle."""
    return struck(noise(0.022, 900, 5000, seed), 0.0006)


def chip(seed: int) -> Wave:
    """Return a clay chip that lands on another and bounces once. No two are quite alike."""
    pitch = 0.92 + 0.16 * random.Random(seed).random()
    modes = [(2350, 0.05, 1.0), (3720, 0.04, 0.7), (5480, 0.025, 0.45), (820, 0.03, 0.4)]
    body = [(0.0, level * ring(pitch * hertz, lasts, 0.0005)) for hertz, lasts, level in modes]
    clack = together([*body, (0, 0.4 * struck(noise(0.012, 2000, 8000, seed), 0.0005))])
    return together([(0, clack), (0.028 * pitch, 0.4 * clack)])


def bell(note: str, seconds: float) -> Wave:
    """Return a small bell, whose higher partials die first."""
    partials = [(1, 1.0), (2, 0.35), (3, 0.14), (4.2, 0.07)]
    return together(
        (0, level * ring(hertz_of(note) * ratio, seconds / ratio**0.7, 0.003))
        for ratio, level in partials
    )


def horn(note: str, seconds: float) -> Wave:
    """Return a held brass note, which is brightest where it is loudest."""
    time = times(seconds)
    swell = np.minimum(1, time / 0.025) * np.minimum(1, (seconds - time) / (0.35 * seconds))
    phase = 2 * np.pi * hertz_of(note) * time + 0.3 * np.sin(2 * np.pi * 5.5 * time)
    return together(
        (0, np.sin(harmonic * phase) * swell ** (1 + harmonic / 4) / harmonic**1.3)
        for harmonic in range(1, 9)
    )
