"""Finds the header's GPIO chip, and the programs that hold its lines."""

import fcntl
import os
import struct
from pathlib import Path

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
    """Return the kernel's label for a GPIO chip, such as `pinctrl-rp1`."""
    with chip.open("rb", buffering=0) as device:
        info = fcntl.ioctl(device, _GET_CHIPINFO, bytes(68))
    return info[32:64].partition(b"\0")[0].decode(errors="replace")


def holder(chip: Path, pin: int) -> str | None:
    """Return the name under which a line is claimed, or None if it is free. Claim nothing."""
    with chip.open("rb", buffering=0) as device:
        info = fcntl.ioctl(device, _GET_LINEINFO, _LINE_INFO.pack(b"", b"", pin, 0, 0))
    _, consumer, _, _, flags = _LINE_INFO.unpack(info)
    name: str = consumer.partition(b"\0")[0].decode(errors="replace")
    if not flags & _LINE_USED:
        return None
    return name or "the kernel"


def find_chip() -> int:
    """Return the number of the gpiochip that drives the header, or raise a Fault."""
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
    """Return the name of the pin library that gpiozero is to use."""
    return os.environ.get("GPIOZERO_PIN_FACTORY", "lgpio").lower()


def choose_chip(named: int | None) -> int | None:
    """Return the number of the chip for lgpio to open. Other back ends find their own."""
    return find_chip() if named is None and back_end() == "lgpio" else named


def has_header() -> bool:
    """Return whether this machine is a Pi, or has been told to act as a Pi."""
    try:
        choose_chip(None)
    except Fault:
        return "Raspberry Pi" in model()
    return True


def model() -> str:
    """Return the board's name from the device tree, or "" on a machine with no device tree."""
    try:
        return MODEL.read_text().rstrip("\0\n")
    except OSError:
        return ""
