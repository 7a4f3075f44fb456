"""The samples, which `studio/` has synthesised in advance so that no Pi has to."""

import os

FOLDER = os.path.join(os.path.dirname(__file__), "samples")
RATE = 48_000  # every HDMI receiver takes this
HEADER_SIZE = 44  # bytes, in a plain WAV file
VOICES = 3  # how many sounds may play at once
PEAK = 32_767 // VOICES  # no sample is larger, so no mixture can clip


def path_of(name: str) -> str:
    return os.path.join(FOLDER, f"{name}.wav")


def samples_of(name: str) -> bytes:
    """Return a sound as 16-bit little-endian samples, in one channel."""
    with open(path_of(name), "rb") as file:
        return file.read()[HEADER_SIZE:]
