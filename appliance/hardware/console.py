"""Linux's text console, which shares the screen. The service has it as its standard input."""

import fcntl
import os
import struct
from contextlib import suppress

STDIN = 0
KDSETMODE, KD_TEXT, KD_GRAPHICS = 0x4B3A, 0, 1  # <linux/kd.h>
VT_GETSTATE, VT_STAT = 0x5603, struct.Struct("3H")  # <linux/vt.h>


def set_mode(mode: int) -> None:
    """Put the console in text or graphics mode.

    Nothing happens where standard input is not the cabinet's own console, as over SSH.
    """
    with suppress(OSError):
        fcntl.ioctl(STDIN, KDSETMODE, mode)


def is_behind_another() -> bool:
    """Return whether somebody has switched to another console.

    Linux allows that only while the cabinet's console is in text mode.
    """
    try:
        in_front: int = VT_STAT.unpack(fcntl.ioctl(STDIN, VT_GETSTATE, bytes(VT_STAT.size)))[0]
    except OSError:
        return False
    return in_front != os.minor(os.fstat(STDIN).st_rdev)
