"""The kinds of value that the wiring needs: pins, addresses, speeds and paths."""

import re
from contextlib import suppress
from pathlib import Path

from appliance.hardware import wiring
from appliance.model.setting import Kind, number, whole_number, with_prefix, words


def _parse_pin(text: str) -> int:
    """Return a pin's BCM number, from one name or two, as in the guide's "pin 11 (GPIO17)"."""
    both = re.fullmatch(r"([^()]+)\(([^()]+)\)", text)
    pins = [_parse_pin_name(name.strip().lower()) for name in (both.groups() if both else [text])]
    if pins[0] != pins[-1]:
        raise ValueError(f"one pin (those are GPIO{pins[0]} and GPIO{pins[-1]})")
    return pins[0]


def _parse_pin_name(name: str) -> int:
    physical = re.fullmatch(r"(?:(?:board|header|physical)(?: pin)?|pin|j8:)\s*(\d\d?)", name)
    if physical and 1 <= int(physical[1]) <= len(wiring.HEADER):
        job = wiring.HEADER[int(physical[1]) - 1]
        if isinstance(job, int):
            return job
        raise ValueError(f"a GPIO pin (header pin {physical[1]} is {job})")
    bcm = re.fullmatch(r"(?:(?:gpio|bcm)(?: pin)?)?\s*(\d\d?)", name)
    if bcm and int(bcm[1]) in wiring.HEADER:
        return int(bcm[1])
    raise ValueError("a pin such as 17, GPIO17 or PIN 11 (GPIO 0 to 27)")


def _parse_addresses(text: str) -> tuple[int, ...]:
    """Return the I2C addresses to try, in order."""
    typed = re.split(r", | or ", text.lower())
    return tuple(
        dict.fromkeys(
            address for number in typed for address in _possible_addresses(number.strip())
        )
    )


def _possible_addresses(text: str) -> list[int]:
    """Return the backpack addresses that a typed number may mean, decimal first.

    i2cdetect prints bare hex, so 38 and 39 each name two addresses.
    """
    readings = []
    with suppress(ValueError):
        readings.append(whole_number(0x20, 0x3F).parse(text))
    if re.fullmatch(r"[0-9a-f]{2}", text):
        readings.append(int(text, 16))
    if possible := [address for address in readings if address in wiring.BACKPACK_ADDRESSES]:
        return possible
    raise ValueError("a backpack's address, 0x20 to 0x27 or 0x38 to 0x3F")


def _parse_charmap(text: str) -> str:
    if text.upper() not in ("A00", "A02"):
        raise ValueError("A00 or A02")
    return text.upper()


def _parse_path(text: str) -> Path:
    try:
        if text and text.isprintable():
            return Path(text).expanduser()
    except RuntimeError:  # no such user's home
        pass
    raise ValueError("a file's path")


def _parse_framebuffer(text: str) -> Path | str:
    if re.fullmatch(r"fb\d+", text):
        return Path("/dev") / text
    # Every driver's name has one of these in it, so a misspelt `auto` is still caught.
    if re.fullmatch(r"[\w -]*(fb|drm|dbi|simple|vga)[\w -]*", text, re.IGNORECASE):
        return text
    if not text.startswith("/"):
        raise ValueError("a driver's name from /proc/fb, a framebuffer such as /dev/fb1")
    return _parse_path(text)


def _parse_input_device(text: str) -> Path:
    if not text.startswith("/"):
        raise ValueError("an input device such as /dev/input/event0")
    return _parse_path(text)


def _parse_margin(text: str) -> float:
    """Read a percentage. A bare 0.05 may be meant as a share of the screen, so it is refused."""
    with suppress(ValueError):
        per_cent: float = number(0, 15, {"%": 1}).parse(text)
        if "%" in text or not 0 < per_cent < 1:
            return per_cent
    raise ValueError("a percentage from 0 to 15, such as 5%")


def _parse_alsa_name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z][\w-]*(:[\w=,./:-]+)?", text, re.ASCII):
        raise ValueError("a name from `cabinet doctor` or `aplay -L`, such as plughw:CARD=Device")
    return text


PIN = words({"none": None}, Kind(_parse_pin))
ADDRESS = words(
    {"auto": wiring.LCD_ADDRESSES, "none": ()},
    Kind(
        _parse_addresses, lambda addresses: " or ".join(f"0x{address:02X}" for address in addresses)
    ),
)
# An adapter may also be given by the name that is printed on its board.
ADAPTER = words(
    {name: name for name in wiring.USUAL_ADDRESSES}
    | dict.fromkeys(("pcf8574t", "pcf8574a", "pcf8574at"), "pcf8574")
    | {"adafruit": "mcp23008"}
)
CHARMAP = Kind(_parse_charmap)
BUS = with_prefix("(?:/dev/)?i2c-?", whole_number(0, 999))
CHIP = with_prefix("(?:/dev/)?gpiochip", whole_number(0, 999))
HERTZ = whole_number(1000, 1_000_000, {"hz": 1, "k": 1000, "khz": 1000, "m": 10**6, "mhz": 10**6})
BAUD = whole_number(50, 4_000_000, {"baud": 1, "bps": 1, "k": 1000})
PATH = Kind(
    _parse_path, lambda path: f'"{path}"' if re.search(r"[#;]|^\W*['\"]", str(path)) else str(path)
)
SCREEN = words({"none": None, "auto": wiring.AUTO}, Kind(_parse_framebuffer, PATH.show))
INPUT = words({"none": None, "auto": wiring.ANY_INPUT}, Kind(_parse_input_device, PATH.show))
# Any other word would be taken for an ALSA name, so `on` and `off` must be understood here.
SPEAKER = words(
    dict.fromkeys(("none", "off", "no"), None) | dict.fromkeys(("auto", "on", "yes"), wiring.AUTO),
    Kind(_parse_alsa_name),
)
MARGIN = Kind(_parse_margin, lambda per_cent: f"{per_cent:g}%")
ROTATION = words({str(degrees): degrees for degrees in (0, 90, 180, 270)})
