"""The kinds of value that the wiring needs: pins, addresses and paths."""

import re
from pathlib import Path

from appliance.hardware.wiring import ANY_SCREEN, BACKPACK_ADDRESSES, HEADER, LCD_ADDRESSES
from appliance.model.setting import Kind, whole, words


def _pin(text: str) -> int:
    if physical := re.fullmatch(r"(?:board|j8:)\s*(\d{1,2})", text.lower()):
        if 1 <= int(physical[1]) <= len(HEADER):
            job = HEADER[int(physical[1]) - 1]
            if isinstance(job, int):
                return job
            raise ValueError(f"a GPIO pin (header pin {physical[1]} is {job})")
    elif (bcm := re.fullmatch(r"(?:gpio|bcm)?\s*(\d{1,2})", text.lower())) and int(
        bcm[1]
    ) in HEADER:
        return int(bcm[1])
    raise ValueError("a pin such as 17, GPIO17 or BOARD11 (GPIO 0 to 27)")


def _address(text: str) -> tuple[int]:
    # i2cdetect prints bare hex, and no backpack answers at decimal 20 to 27.
    bare_hex = re.fullmatch(r"2[0-7]|3[a-f]", text.lower())
    try:
        address = whole(0x20, 0x3F).parse(f"0x{text}" if bare_hex else text)
    except ValueError:
        address = 0
    if address not in BACKPACK_ADDRESSES:
        raise ValueError("a backpack's address, 0x20 to 0x27 or 0x38 to 0x3F")
    return (address,)


def _path(text: str) -> Path:
    try:
        if text and text.isprintable():
            return Path(text).expanduser()
    except RuntimeError:  # no such user's home
        pass
    raise ValueError("a file's path")


PIN = words({"none": None}, Kind(_pin))
ADDRESS = words({"auto": LCD_ADDRESSES, "none": ()}, Kind(_address, lambda one: f"0x{one[0]:02X}"))
PATH = Kind(
    _path, lambda path: f'"{path}"' if re.search(r"[#;]|^\W*['\"]", str(path)) else str(path)
)
SCREEN = words({"none": None, "auto": ANY_SCREEN}, PATH)
ROTATION = words({str(degrees): degrees for degrees in (0, 90, 180, 270)})
