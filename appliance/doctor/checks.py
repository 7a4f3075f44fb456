"""Every check, in the order that a builder should mend things."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from appliance.config.card_files import find_misnamed_files
from appliance.config.settings import Settings
from appliance.doctor import bus, header, inputs, screen, serial_port, sound, storage
from appliance.doctor.finding import Finding, Verdict, fault, note, ok
from appliance.hardware import gpio
from appliance.hardware.inputs.memory import DeviceMemory
from appliance.hardware.wiring import AUTO, LCD_ADDRESSES, Wiring
from appliance.storage.copy_file import COPY
from appliance.storage.notes import Notes

UNIT = "cabinet"


def examine(settings: Settings, eeprom: Path, card: Path | None) -> Iterator[Finding]:
    """Run every check and yield its findings. `card` is a flashed SD card's boot partition."""
    for problem in settings.problems:
        yield fault("settings", str(problem))
    strays = find_misnamed_files(card) if card else []
    for stray in strays:
        yield fault("SD card", stray.advice)
    if not (settings.problems or strays):
        yield ok("settings", "No mistakes.")
    service = _check_service()
    yield service
    yield from header.check_board()
    yield from header.check_pins(settings.wiring, service_running=service == _RUNNING)
    yield from displays(
        settings.wiring, in_use=service.verdict is not Verdict.NOTE, on_card=bool(card)
    )
    memory = DeviceMemory(Notes(eeprom), settings.wiring.screen.rotate)
    yield from inputs.check_devices(settings.wiring.input, memory)
    yield from sound.check_speaker(settings.wiring.speaker, in_use=service == _RUNNING)
    yield from serial_port.check_port(settings.wiring.serial)
    yield from storage.check_image(eeprom)
    if card and (card / COPY).exists():
        yield from storage.check_image(card / COPY, "copy")
    yield from storage.check_disk(eeprom)


def displays(wiring: Wiring, in_use: bool, on_card: bool) -> Iterator[Finding]:
    """Yield the findings about the LCD and the colour screen.

    A flashed SD card looks for both displays unasked, so one may be missing if the other works.
    """
    # Another machine's I2C buses are not ours to probe.
    lcd = list(bus.lcd(wiring.lcd, in_use)) if gpio.has_header() else []
    colour = list(screen.screen(wiring.screen))
    has_lcd = any(
        finding.topic == "LCD" and finding.verdict is not Verdict.FAULT for finding in lcd
    )
    has_screen = colour[0].verdict is Verdict.OK
    is_auto_screen_missing = wiring.screen.device == AUTO and colour[0].verdict is Verdict.FAULT
    if on_card and has_screen and wiring.lcd.address == LCD_ADDRESSES:
        no_lcd = bus.absent(wiring.lcd)
        lcd = [_as_optional(finding) if finding == no_lcd else finding for finding in lcd]
    elif on_card and has_lcd and wiring.lcd.address and is_auto_screen_missing:
        colour[0] = _as_optional(colour[0])
    yield from lcd + colour


def _as_optional(missing: Finding) -> Finding:
    """Turn the fault for a missing display into a note, since the other display works."""
    return note(missing.topic, f"None is needed. If you have one: {missing.text}")


_RUNNING = ok("service", "Running.")


def _check_service() -> Finding:
    try:
        asked = subprocess.run(["systemctl", "is-active", UNIT], capture_output=True, timeout=10)
        state = asked.stdout.decode().strip()
    except (OSError, subprocess.TimeoutExpired):
        state = ""
    if state == "active":
        return _RUNNING
    if state in ("activating", "failed"):
        return fault("service", f"Starting, or failing to. To see why: journalctl -u {UNIT} -n 20")
    return note("service", f"Not running. If you log in to this Pi: sudo systemctl start {UNIT}")
