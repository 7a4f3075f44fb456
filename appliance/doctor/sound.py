"""Checks of the loudspeaker. Nothing is played."""

import errno
from collections.abc import Callable, Iterator
from pathlib import Path

from appliance.doctor.finding import Finding, fault, note, ok
from appliance.doctor.screen import INSTALL, UNIT
from appliance.sound import alsa, outlets

DROP_IN = Path("/etc/systemd/system/cabinet.service.d/sound.conf")


def check_speaker(
    setting: str | None, in_use: bool, open_device: Callable[[str], alsa.Device] = alsa.Device
) -> Iterator[Finding]:
    """Yield the findings for `[sound] device`. `in_use` says that the game may have it open."""
    if setting is None:
        yield note("sound", "No speaker is set. To use one, put `device = auto` under [sound].")
        return
    try:
        alsa.library()
    except OSError:
        yield fault("sound", "ALSA's library does not load: sudo apt install alsa-utils")
        return
    yield _check_devices(setting, in_use, open_device)
    if UNIT.exists() and not DROP_IN.exists():
        yield fault("sound", f"The service was installed with no right to sound. {INSTALL}")


def _check_devices(
    setting: str, in_use: bool, open_device: Callable[[str], alsa.Device]
) -> Finding:
    """Try the devices in the game's own order, and return the finding for the one it would use."""
    found = outlets.names_for(outlets.AUTO)
    failures = []
    for name in outlets.names_for(setting):
        others = ", ".join(other for other in found if other != name)
        choice = f" To use another, set `device` to one of: {others}" if others else ""
        try:
            open_device(name).close()
        except PermissionError:
            return fault("sound", f"No permission to open {name}. Use sudo.")
        except OSError as error:
            if in_use and error.errno == errno.EBUSY:
                return ok("sound", f"{name} is busy, as it is while the game has it.{choice}")
            failures.append(f"{name} does not open ({error.strerror}).")
        else:
            return ok("sound", f"{name} opens.{choice}")
    if setting == outlets.AUTO:
        return note("sound", " ".join([*failures, "Plug in a television or a USB speaker."]))
    return fault("sound", f"{failures[0]} Try one of: {', '.join([outlets.AUTO, *found])}")
