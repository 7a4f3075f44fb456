"""The kinds of value that a setting can have. A parser's ValueError says what it wanted."""

import re
from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from appliance.games.blackjack.rules import odds_text
from appliance.games.poker.engine import PayTable
from appliance.hardware.wiring import BACKPACK_ADDRESSES, HEADER, LCD_ADDRESSES


class Kind(NamedTuple):
    parse: Callable[[str], Any]
    show: Callable[[Any], str] = str


def whole(low: int, high: int) -> Kind:
    def parse(text: str) -> int:
        value = None
        if re.fullmatch(r"0[xX][0-9a-fA-F]{1,8}", text):
            value = int(text, 16)
        elif digits := re.fullmatch(r"\+?(\d{1,9}|\d{1,3}(?:[,_]\d{3}){1,2})(?:\.0)?", text):
            value = int(re.sub("[,_]", "", digits[1]))
        if value is None or not low <= value <= high:
            raise ValueError(f"a whole number from {low} to {high}")
        return value

    return Kind(parse)


def number(low: float, high: float, units: Mapping[str, float]) -> Kind:
    """A decimal, perhaps followed by one of these units. 0,75 will do; 1,500 is not guessed at."""

    def parse(text: str) -> float:
        parts = re.fullmatch(r"\+?(\d+,\d\d?|\d*\.?\d+(?:e-\d+)?|\d+\.)\s*(\D*)", text.lower())
        scale = parts and {"": 1.0, **units}.get(parts[2])
        if parts and scale:
            value = round(float(parts[1].replace(",", ".")) * scale, 9)
            if low <= value <= high:
                return value
        raise ValueError(f"a number from {low:g} to {high:g}")

    return Kind(parse, lambda value: repr(value).removesuffix(".0"))


def words(meanings: Mapping[str, Any], otherwise: Kind | None = None) -> Kind:
    """Words with a meaning of their own, in any letter case, and perhaps a kind for the rest."""

    def parse(text: str) -> Any:
        if text.lower() in meanings:
            return meanings[text.lower()]
        if otherwise is None:
            raise ValueError("one of " + ", ".join(meanings))
        try:
            return otherwise.parse(text)
        except ValueError as wanted:
            raise ValueError(f"{wanted}, or {' or '.join(meanings)}") from None

    def show(value: Any) -> str:
        word = next((word for word, meaning in meanings.items() if meaning == value), None)
        return otherwise.show(value) if word is None and otherwise else str(word)

    return Kind(parse, show)


def one_of(names: Collection[str]) -> Kind:
    return words({name: name for name in names})


def some_of(names: Collection[str]) -> Kind:
    def parse(text: str) -> tuple[str, ...]:
        chosen = re.findall(r"[^\s,\"']+", text.lower().replace("_", "-"))
        if chosen == ["all"]:
            return tuple(names)
        if not chosen or set(chosen) - set(names):
            raise ValueError("one or more of " + ", ".join(names))
        return tuple(dict.fromkeys(chosen))

    return Kind(parse, ", ".join)


def _odds(text: str) -> Fraction:
    parts = re.fullmatch(r"(\d{1,3}(?:\.\d{1,3})?)(?:\s*(?::|/|to)\s*([1-9]\d?))?", text.lower())
    if not parts or not 1 <= (odds := Fraction(parts[1]) / int(parts[2] or 1)) <= 3:
        raise ValueError("odds from 1:1 to 3:1, such as 3:2 or 6:5")
    return odds


def _pay_table(text: str) -> PayTable:
    if parts := re.fullmatch(r"(\d\d?)\s*[/:-]\s*(\d\d?)", text):
        table = PayTable(int(parts[1]), int(parts[2]))
        if 4 <= table.flush <= table.full_house <= 25:
            return table
    raise ValueError("what a full house and a flush pay, from 25 down to 4, such as 9/6 or 8/5")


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


YES_NO = words(
    dict.fromkeys(("yes", "on", "true", "y", "1"), True)
    | dict.fromkeys(("no", "off", "false", "n", "0"), False)
)
ODDS = Kind(_odds, odds_text)
PAY_TABLE = Kind(_pay_table, lambda table: f"{table.full_house}/{table.flush}")
PIN = words({"none": None}, Kind(_pin))
ADDRESS = words({"auto": LCD_ADDRESSES, "none": ()}, Kind(_address, lambda one: f"0x{one[0]:02X}"))
PATH = Kind(
    _path, lambda path: f'"{path}"' if re.search(r"[#;]|^\W*['\"]", str(path)) else str(path)
)
