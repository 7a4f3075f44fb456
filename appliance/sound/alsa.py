"""One open sound device, through ALSA's own library."""

import errno
from ctypes import CDLL, CFUNCTYPE, byref, c_char_p, c_long, c_ulong, c_void_p
from functools import cache

from appliance.sound.library import RATE

BUFFER_SECONDS = 0.04  # a sound starts this late at most, and a longer hold-up leaves a gap
PATIENCE_MS = 2000  # a device that takes nothing for this long has stopped
CHANNELS = 2  # a Pi's HDMI takes no fewer
FRAME_SIZE = 2 * CHANNELS  # bytes

# These are from <alsa/pcm.h>.
STREAM_PLAYBACK = 0
NONBLOCK = 1
FORMAT_S16_LE = 2
ACCESS_RW_INTERLEAVED = 3
STATE_RUNNING = 3

_say_nothing = CFUNCTYPE(None)(lambda: None)


@cache
def library() -> CDLL:
    """Return ALSA's library, or raise OSError if it is not installed."""
    alsa = CDLL("libasound.so.2")
    alsa.snd_strerror.restype = c_char_p
    alsa.snd_pcm_writei.restype = c_long
    alsa.snd_lib_error_set_handler(_say_nothing)  # it would log several lines at every attempt
    return alsa


class Device:
    """A device that is open for playing. Every failure is an OSError."""

    def __init__(self, name: str) -> None:
        self._alsa = library()
        self._pcm = c_void_p()
        # Without NONBLOCK, opening a busy device would wait until it was free.
        self._check(
            self._alsa.snd_pcm_open(byref(self._pcm), name.encode(), STREAM_PLAYBACK, NONBLOCK)
        )
        may_resample = True
        microseconds = round(BUFFER_SECONDS * 1e6)
        form = (FORMAT_S16_LE, ACCESS_RW_INTERLEAVED, CHANNELS, RATE)
        try:
            self._check(self._alsa.snd_pcm_set_params(self._pcm, *form, may_resample, microseconds))
        except OSError:
            self.close()
            raise

    def write(self, block: bytes) -> None:
        """Queue a block, and then wait for room, so that the next is mixed as late as it can be."""
        while block:
            frames = self._alsa.snd_pcm_writei(self._pcm, block, c_ulong(len(block) // FRAME_SIZE))
            if frames in (0, -errno.EAGAIN):
                self._wait_for_room()
            elif frames < 0:
                self._recover_from(frames)
            else:
                block = block[frames * FRAME_SIZE :]
        # A device starts only once it is full, and until then it makes no room.
        if self._alsa.snd_pcm_state(self._pcm) == STATE_RUNNING:
            self._wait_for_room()

    def close(self) -> None:
        self._alsa.snd_pcm_close(self._pcm)

    def _wait_for_room(self) -> None:
        result = self._alsa.snd_pcm_wait(self._pcm, PATIENCE_MS)
        if result == 0:
            raise OSError(errno.ETIMEDOUT, "It has stopped playing")
        if result < 0:
            self._recover_from(result)

    def _recover_from(self, result: int) -> None:
        """Start again if the device has only run dry, and raise any other error."""
        is_silent = True
        self._check(self._alsa.snd_pcm_recover(self._pcm, result, is_silent))

    def _check(self, result: int) -> None:
        if result < 0:
            raise OSError(-result, self._alsa.snd_strerror(result).decode(errors="replace"))
