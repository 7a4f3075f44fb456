"""Adds up the sounds that are playing, a block at a time.

A loop over the samples would be too slow for a Pi Zero, and NumPy too large. So a block is held as
one long integer, with 32 bits for each sample. One multiplication then scales every sample, and
one addition mixes two sounds.
"""

from appliance.sound.library import RATE, VOICES

BLOCK = RATE // 100  # samples
BLOCK_SECONDS = BLOCK / RATE
SILENCE = bytes(4 * BLOCK)

_FULL_GAIN = 1 << 16  # which moves a sample into the top half of its 32 bits
_ONES = int.from_bytes(b"\1\0\0\0" * BLOCK, "little")
_SIGNS = _ONES << 15
_TOP_SIGNS = _ONES << 31


class Mixer:
    def __init__(self) -> None:
        self._voices: list[tuple[memoryview, float]] = []  # the samples still to come, and a gain

    @property
    def is_playing(self) -> bool:
        return bool(self._voices)

    def start(self, samples: bytes, gain: float) -> None:
        """Start a sound, with a gain from 0 to 1.

        It is left out if every voice is busy, because cutting another sound short would click.
        """
        if len(self._voices) < VOICES:
            self._voices.append((memoryview(samples), gain))

    def next_block(self) -> bytes:
        """Return the next block, as 16-bit little-endian samples in two equal channels."""
        if not self._voices:
            return SILENCE
        size = 2 * BLOCK
        total = sum(_packed(rest[:size]) * round(gain * _FULL_GAIN) for rest, gain in self._voices)
        self._voices = [(rest[size:], gain) for rest, gain in self._voices if len(rest) > size]
        return _in_stereo(total)


def _packed(samples: memoryview) -> int:
    """Return the sum of the samples, each shifted 32 bits further than the one before."""
    spaced = bytearray(4 * BLOCK)
    memoryview(spaced).cast("H")[: len(samples) : 2] = samples.cast("H")
    # Flipping a sign bit and then subtracting it turns an unsigned number into the signed one.
    return (int.from_bytes(spaced, "little") ^ _SIGNS) - _SIGNS


def _in_stereo(total: int) -> bytes:
    """Return the top half of each 32 bits, twice over."""
    unsigned = (total + _TOP_SIGNS) ^ _TOP_SIGNS
    block = bytearray(unsigned.to_bytes(4 * BLOCK, "little"))
    block[0::4] = block[2::4]
    block[1::4] = block[3::4]
    return bytes(block)
