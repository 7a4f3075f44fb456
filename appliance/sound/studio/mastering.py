"""Makes a wave fit to play: at its proper loudness, within the peak, and silent at both ends."""

import numpy as np

from appliance.sound.library import PEAK, RATE
from appliance.sound.studio.instruments import Wave, times

FULL_SCALE = 32_768
WINDOW = RATE // 5  # the ear adds up a sound over about this many samples
FADE_IN = 0.001  # seconds
FADE_OUT = 0.01
KNEE = 8  # the higher this is, the nearer to the peak a wave can go before it is bent


def loudness_of(wave: Wave) -> float:
    """Return the power of the loudest 200 ms, in decibels below full scale.

    Treble counts for 4 dB more and deep bass for little, much as in ITU-R BS.1770.
    """
    padded = np.pad(wave, WINDOW)
    squared = np.fft.rfftfreq(len(padded), 1 / RATE) ** 2
    weights = squared / (squared + 38**2) * np.sqrt(1 + 1.5 * squared**2 / (squared**2 + 1600**4))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * weights, len(padded)) ** 2)
    return float(10 * np.log10(np.max(energy[WINDOW:] - energy[:-WINDOW]) / WINDOW))


def mastered(wave: Wave, loudness: float) -> bytes:
    """Return a wave as 16-bit little-endian samples."""
    time = times(len(wave) / RATE)
    faded = wave * np.minimum(1, time / FADE_IN) * np.minimum(1, time[::-1] / FADE_OUT)
    ceiling = PEAK / FULL_SCALE
    limited = faded
    gain = 1.0
    for _ in range(8):  # rounding off the peaks costs a little loudness, which is then made up
        gain *= 10 ** ((loudness - loudness_of(limited)) / 20)
        limited = gain * faded / (1 + (gain * faded / ceiling) ** KNEE) ** (1 / KNEE)
    return np.round(limited * FULL_SCALE).astype("<i2").tobytes()
