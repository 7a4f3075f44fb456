"""Checks of the I2C bus and the LCD on it."""

import errno
import time
from collections.abc import Callable, Iterator
from contextlib import closing

from smbus2 import SMBus

from appliance.doctor import backpack
from appliance.doctor.finding import Finding, fault, note, ok
from appliance.hardware.clock import Clock
from appliance.hardware.lcd.bus import HELD_LOW_ERRNOS, RESERVED_ADDRESS, Bus, answers
from appliance.hardware.wiring import BACKPACK_ADDRESSES, I2C_PINS, LcdWiring, header_pin

ADDRESSES = range(0x08, 0x78)  # the rest are reserved
SHORT = "Look for a short, or an unpowered level shifter."


def lcd(
    wiring: LcdWiring, in_use: bool, open_bus: Callable[[int], Bus] = SMBus, clock: Clock = time
) -> Iterator[Finding]:
    """Yield the findings about the bus and the LCD. While the LCD is `in_use`, write nothing."""
    if not wiring.address:
        yield note("LCD", "Not fitted, say the settings.")
        return
    device = f"/dev/i2c-{wiring.bus}"
    try:
        bus = open_bus(wiring.bus)
    except PermissionError:
        yield fault("I2C", f"No permission to use {device}. Use sudo, or: sudo adduser $USER i2c")
        return
    except OSError:
        yield fault(
            "I2C", f"There is no {device}. Run `sudo raspi-config nonint do_i2c 0` and reboot."
        )
        return
    with closing(bus):
        try:
            yield from _examine(bus, wiring, in_use, clock)
        except OSError as error:  # only a held line raises this far; silence does not
            yield fault("I2C", f"A bus line is held low ({error.strerror}). {SHORT}")


def _examine(bus: Bus, wiring: LcdWiring, in_use: bool, clock: Clock) -> Iterator[Finding]:
    if answers(bus, RESERVED_ADDRESS):
        yield fault("I2C", f"SDA is held low, so every address answers. {SHORT}")
        return
    heard, claimed = _scan(bus)
    listed = ", ".join(f"0x{address:02X}" for address in heard) or "none"
    yield ok("I2C", f"/dev/i2c-{wiring.bus}; addresses that answer: {listed}.")
    places = dict.fromkeys([*wiring.addresses, *BACKPACK_ADDRESSES])
    chips = [address for address in places if address in heard]
    taken = [address for address in places if address in claimed]
    for address in taken:
        verdict = note if chips else fault
        yield verdict(
            "I2C",
            f"A kernel driver holds 0x{address:02X}. If that is the LCD, remove the driver's "
            "overlay from /boot/firmware/config.txt and reboot.",
        )
    if chips and in_use:
        yield backpack.check_by_reading(bus, wiring, chips)
    elif chips:
        yield from backpack.check_by_probing(bus, wiring, chips, clock)
    elif not set(taken) & set(wiring.addresses):
        yield absent(wiring)


def _scan(bus: Bus) -> tuple[list[int], list[int]]:
    """Return the addresses that answer a read, and those that a kernel driver has claimed."""
    heard = []
    claimed = []
    for address in ADDRESSES:
        try:
            bus.read_byte(address)
            heard.append(address)
        except OSError as error:
            if error.errno in HELD_LOW_ERRNOS:
                raise
            if error.errno == errno.EBUSY:
                claimed.append(address)
    return heard, claimed


def absent(wiring: LcdWiring) -> Finding:
    """Return the fault for a bus on which no backpack answers."""
    lines = "".join(
        f", {line} to header pin {header_pin(pin)}"
        for pin, line in I2C_PINS.get(wiring.bus, {}).items()
    )
    return fault(
        "LCD",
        f"No backpack answers. Check its 5 V and ground{lines}, and both sides of the shifter.",
    )
