"""Finding the header's GPIO chip and making gpiozero's pin factory for it."""

import fcntl
import os
import struct
from contextlib import chdir
from pathlib import Path
from typing import Any

from appliance.panel.fault import Fault

# The chip's number has changed with kernels on the Pi 5. Its label has not.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
DEVICES = Path("/dev")
MODEL = Path("/proc/device-tree/model")

# linux/gpio.h: struct gpiochip_info is char name[32], char label[32], u32 lines.
_GET_CHIPINFO = 0x8044B401
# struct gpio_v2_line_info starts: name, consumer, offset, number of attributes, flags.
_GET_LINEINFO = 0xC100B405
_LINE_INFO = struct.Struct("=32s32sIIQ176x")
_LINE_USED = 1


def label(chip: Path) -> str:
    with chip.open("rb", buffering=0) as device:
        info = fcntl.ioctl(device, _GET_CHIPINFO, bytes(68))
    return info[32:64].partition(b"\0")[0].decode(errors="replace")


def holder(chip: Path, pin: int) -> str | None:
    """Who has claimed a line, by the name they gave the kernel. Claims nothing itself."""
    with chip.open("rb", buffering=0) as device:
        info = fcntl.ioctl(device, _GET_LINEINFO, _LINE_INFO.pack(b"", b"", pin, 0, 0))
    _, consumer, _, _, flags = _LINE_INFO.unpack(info)
    name: str = consumer.partition(b"\0")[0].decode(errors="replace")
    return (name or "the kernel") if flags & _LINE_USED else None


def find_chip() -> int:
    """The number of the gpiochip that drives the header."""
    refused = None
    for chip in sorted(DEVICES.glob("gpiochip*")):
        try:
            if label(chip) in HEADER_LABELS:
                return int(chip.name.removeprefix("gpiochip"))
        except PermissionError:
            refused = chip
        except OSError:
            continue
    if refused:
        raise Fault(
            f"No permission to open {refused}. On a Pi, join the gpio group "
            "(sudo adduser $USER gpio) and log in again; elsewhere use `cabinet play`.",
            "NO PERMISSION",
            "FOR THE GPIO CHIP",
        )
    raise Fault(
        "This machine has no Raspberry Pi GPIO header; use `cabinet play` to play here.",
        "NO GPIO CHIP FOUND",
    )


def back_end() -> str:
    return os.environ.get("GPIOZERO_PIN_FACTORY", "lgpio").lower()


def choose_chip(named: int | None) -> int | None:
    """The chip for lgpio to open. Other back ends find their own."""
    return find_chip() if named is None and back_end() == "lgpio" else named


def has_header() -> bool:
    """Whether this is a Pi, or has been told to act as one."""
    try:
        choose_chip(None)
    except Fault:
        return "Raspberry Pi" in model()
    return True


def model() -> str:
    """What the device tree calls this board; nothing on a machine without one."""
    try:
        return MODEL.read_text().rstrip("\0\n")
    except OSError:
        return ""


def open_factory(chip: int | None) -> Any:
    """A pin factory. Left to itself, gpiozero would fall back to a broken one with a warning."""
    import tempfile  # like gpiozero, it can wait until after the first screen

    named = back_end()
    try:
        if named != "lgpio":
            from gpiozero import Device

            Device.ensure_pin_factory()
            return Device.pin_factory
        # Importing lgpio makes a FIFO in the working directory, and fails where it cannot.
        with tempfile.TemporaryDirectory(dir=_in_memory()) as scratch, chdir(scratch):
            from gpiozero.pins.lgpio import LGPIOFactory
        return LGPIOFactory(chip)
    except ImportError as error:
        raise Fault(
            f"Cannot load {named} ({error}). On a Pi: sudo apt install python3-lgpio, "
            "and use a venv made with --system-site-packages.",
            f"{named.upper()} IS MISSING",
        ) from None
    except Exception as error:  # each back end has exceptions of its own
        raise Fault(
            f"Cannot open the GPIO pins through {named}: {error}. Check `chip` under [gpio], "
            "and GPIOZERO_PIN_FACTORY if it is set.",
            "CANNOT OPEN GPIO",
        ) from None


def _in_memory() -> str | None:
    """A directory that can be written though the card is full or read-only, as /tmp may not."""
    places = (os.environ.get("RUNTIME_DIRECTORY", ""), "/dev/shm")
    return next((place for place in places if os.access(place, os.W_OK)), None)


def claim(kind: str, pin: int, job: str, factory: Any, **options: object) -> Any:
    """Make a gpiozero device of this kind, or say which pin could not be claimed."""
    import gpiozero  # a tenth of a second here and seconds on a Zero, so after the first screen

    try:
        return getattr(gpiozero, kind)(pin, pin_factory=factory, **options)
    except Exception as error:  # each back end has exceptions of its own
        remedy, *rows = _cause(pin, error)
        raise Fault(
            f"Cannot use GPIO{pin} for {job}: {error}. {remedy}, "
            "or choose another pin in the settings.",
            rows[0],
            f"({job.upper()})",
            *rows[1:],
        ) from None


def _cause(pin: int, error: Exception) -> tuple[str, ...]:
    """The remedy, and then rows for the LCD."""
    from gpiozero import GPIOPinInUse, PinFixedPull

    if isinstance(error, GPIOPinInUse) or "busy" in str(error):  # lgpio's only word for EBUSY
        return "Stop whatever holds it (sudo systemctl stop cabinet?)", f"GPIO{pin} IS IN USE"
    if isinstance(error, PinFixedPull):
        remedy = "Wire the buttons to ground and set `active_low = yes` under [buttons]"
        return remedy, f"GPIO{pin} IS PULLED UP", "NEEDS active_low"
    return "Check `chip` under [gpio]", f"CANNOT USE GPIO{pin}", str(error).strip("'").upper()
