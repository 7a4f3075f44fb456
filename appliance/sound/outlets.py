"""Finds the sound cards, and puts them in the order that `device = auto` tries them."""

import os
import re
from glob import glob

AUTO = "auto"
LISTING = "/proc/asound/cards"
NODES = "/dev/snd/*"
HDMI_SOCKETS = "/sys/class/drm/*-HDMI-*/enabled"
HDMI_DRIVER = "vc4-hdmi"
JACK_DRIVER = "bcm2835"  # how its name begins

_CARD = re.compile(r"^ *\d+ \[(\S+) *\]: (.*?) - ", re.MULTILINE)  # its name, and its driver's


def names_for(setting: str) -> list[str]:
    """Return the ALSA names to try for `[sound] device`, best first.

    A speaker that someone has added comes first, and then HDMI, which opens only with a screen on
    it. The jack is last, because it opens even with nothing plugged in.
    """
    if setting != AUTO:
        return [setting]
    added, hdmi, jack = [], [], []
    for card, driver in _CARD.findall(_read(LISTING)):
        if driver == HDMI_DRIVER:
            hdmi.append(f"hdmi:CARD={card}")  # it takes only IEC958 frames, which `hdmi` makes
        elif driver.startswith(JACK_DRIVER):
            jack.append(f"plughw:CARD={card}")
        else:
            added.append(f"plughw:CARD={card}")
    return added + hdmi + jack


def what_is_plugged_in() -> list[str]:
    """Return a value that changes when a sound card or an HDMI screen comes or goes."""
    # A new card is listed a moment before udev lets us open it.
    nodes = [node for node in sorted(glob(NODES)) if os.access(node, os.W_OK)]
    return nodes + [_read(socket) for socket in sorted(glob(HDMI_SOCKETS))]


def _read(path: str) -> str:
    try:
        with open(path, errors="replace") as file:
            return file.read()
    except OSError:
        return ""
