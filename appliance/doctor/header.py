"""Checks of the board, its GPIO chip, and the pins that the cabinet wants."""

import os
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from gpiozero import GPIOZeroError
from gpiozero.pins.local import get_pi_revision
from gpiozero.pins.pi import PiBoardInfo

from appliance.doctor.finding import Finding, fault, note, ok
from appliance.hardware import gpio
from appliance.hardware.buttons import Buttons
from appliance.hardware.pins import open_factory
from appliance.hardware.wiring import Wiring, header_pin
from appliance.panel.fault import Fault
from appliance.panel.keys import Key, Press

LGPIO = "lg"  # the name under which lgpio claims lines
STUCK_POLLS = 20  # polls of the buttons, to see whether any is stuck down


def _describe_pin(pin: int) -> str:
    return f"GPIO{pin} (header pin {header_pin(pin)})"


def check_board() -> Iterator[Finding]:
    try:
        info = PiBoardInfo.from_revision(get_pi_revision())
    except (GPIOZeroError, OSError, ValueError):
        yield fault(
            "board", "This is no Raspberry Pi that gpiozero knows. Use `cabinet play` here."
        )
        return
    if "J8" in info.headers:
        yield ok("board", gpio.model() or f"Raspberry Pi {info.model}")
    else:
        yield note("board", f"A Raspberry Pi {info.model} lacks the usual 40-pin header.")


def check_pins(wiring: Wiring, service_running: bool) -> Iterator[Finding]:
    """Check the GPIO chip, its pins, the back end and the buttons, stopping if one cannot open."""
    topic = "GPIO chip"
    try:
        number = gpio.choose_chip(wiring.chip)
        taken = False
        if number is not None:
            chip = gpio.DEVICES / f"gpiochip{number}"
            yield _check_chip(chip)
            findings = list(_check_holders(chip, wiring, service_running))
            taken = bool(findings)
            yield from findings or [ok("pins", "All of the cabinet's pins are free.")]
        topic = gpio.back_end()
        factory = open_factory(number)
        yield ok(topic, "Loads and opens the chip.")
        topic = "buttons"
        if taken:
            yield note(topic, "Not read while pins are in use. Try the menu's SWITCH TEST.")
        else:
            yield from _check_stuck_buttons(wiring, factory)
    except Fault as problem:
        yield fault(topic, str(problem))


def _check_chip(chip: Path) -> Finding:
    if not chip.exists():
        raise Fault(f"There is no {chip}. Set `chip = auto` under [gpio].")
    if not os.access(chip, os.R_OK | os.W_OK):
        raise Fault(f"No permission to use {chip}. Use sudo, or: sudo adduser $USER gpio")
    label = gpio.label(chip)
    if label not in gpio.HEADER_LABELS:
        raise Fault(f"{chip} is '{label}', not the header's chip. Set `chip = auto` under [gpio].")
    return ok("GPIO chip", f"{chip} ({label}), with permission to use it.")


def _check_holders(chip: Path, wiring: Wiring, service_running: bool) -> Iterator[Finding]:
    """Yield a finding for the cabinet's pins that something holds. Free pins yield nothing."""
    holders = {pin: name for pin in wiring.jobs() if (name := gpio.holder(chip, pin))}
    if service_running and LGPIO in holders.values():
        yield ok("pins", "Held by the running cabinet service, as they should be.")
    for pin, name in holders.items():
        if name != LGPIO:
            remedy = "Remove its overlay from /boot/firmware/config.txt, or choose another pin."
        elif not service_running:
            name = "another program"
            remedy = "Stop it, or choose another pin."
        else:
            continue
        yield fault(
            "pins", f"{_describe_pin(pin)}, for {wiring.jobs()[pin]}, is held by {name}. {remedy}"
        )


def _check_stuck_buttons(wiring: Wiring, factory: object) -> Iterator[Finding]:
    down: set[Key] = set()

    def hear(event: object) -> None:
        if isinstance(event, Press):
            down.add(event.key)

    with closing(Buttons(wiring.buttons, factory, hear)) as buttons:
        for _ in range(STUCK_POLLS):
            time.sleep(buttons.poll(time.monotonic()))
    if len(down) == len(wiring.buttons.pins) > 1:
        yield fault(
            "buttons",
            "Every button reads as pressed. Use each switch's NO tab, not NC, "
            "and check `active_low` under [buttons].",
        )
        return
    for key in sorted(down):
        yield fault(
            "buttons",
            f"Key {key.upper()} on {_describe_pin(wiring.buttons.pins[key])} is stuck down. "
            "Look for a jammed switch, a wire on its NC tab, or a short.",
        )
    if not down:
        yield ok("buttons", "None is stuck down.")
