"""Every setting: its section, its key, its kind and its default."""

import re
import unicodedata
from typing import Any

from appliance.chance.generators import GENERATORS
from appliance.config.fields import Field, Section, or_auto, section_of
from appliance.config.parts import EEPROM, WIRING
from appliance.games.catalogue import GAMES
from appliance.model.setting import PERCENT, Kind, number, one_of, some_of, whole_number, words
from appliance.panel.lcd.grid import COLUMNS
from appliance.table.game import Game

# What word processors and phones put in for plain marks, where Unicode's own folding does not say.
TYPOGRAPHY = {
    "'": "\u2018\u2019\u201a\u201b\u2032\u02bc\u00b4",
    '"': "\u201c\u201d\u201e\u201f\u2033\u00ab\u00bb",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
    "<": "\u2039",
    ">": "\u203a",
    "*": "\u2022",
    "/": "\u2044",
    "x": "\u00d7",
    "♥": "\u2764\u2661",
    "": "\ufe0e\ufe0f",  # they ask for a suit in black or in colour
}
_PLAIN_MARKS = {mark: plain for plain, marks in TYPOGRAPHY.items() for mark in marks}


def schema() -> dict[str, Section]:
    games = {section_of(game.name): _game_section(game) for game in GAMES.values() if game.settings}
    return {"cabinet": _cabinet_section(), **games, **WIRING}


def _cabinet_section() -> Section:
    seconds = number(0, 86_400, {"s": 1, "sec": 1, "min": 60})
    return {
        "title": Field(words({"none": None}, Kind(_parse_title, _quote_title)), None),
        "games": Field(some_of(GAMES), tuple(GAMES)),
        "generator": Field(one_of([*GENERATORS, "classic"]), "strong"),
        "delay_scale": Field(number(0, 10, PERCENT), 1.0),
        "attract_after": Field(seconds, 60.0),
        "sleep_after": Field(seconds, 600.0),
        "shuffle": Field(one_of(["perfect", "riffle"]), "perfect"),
        "riffles": Field(or_auto(whole_number(1, 50)), None),
        "eeprom": EEPROM,
        "owner_code": Field(words({"none": None}, Kind(_parse_owner_code)), None),
    }


def _game_section(game: Game[Any, Any]) -> Section:
    return {
        setting.key: Field(
            setting.kind, setting.typed_for(game.defaults), setting.aliases, setting.lacks
        )
        for setting in game.settings
    }


def _parse_title(text: str) -> str | None:
    """Return a title with plain punctuation. Raise ValueError if it cannot be shown."""
    for char in text.replace("\t", " "):
        if unicodedata.category(char) in ("Cc", "Cs"):  # a control, or an undecoded byte of --set
            raise ValueError(f"only characters that can be shown, which {char!r} is not")
    # NFC joins a letter and its accent, so that they count as one and take one cell.
    plain_text = "".join(map(_plain_form, text))
    title = unicodedata.normalize("NFC", " ".join(plain_text.split()))
    if re.search(r"['\"] ?[#;]", title):  # it would read as a closing quote and a comment
        raise ValueError("no # or ; straight after a quotation mark")
    if len(title) > COLUMNS:
        raise ValueError(f"at most {COLUMNS} characters, not {len(title)}")
    return title or None


def _plain_form(char: str) -> str:
    """Return what a typographic mark stands for, such as three dots for an ellipsis."""
    category = unicodedata.category(char)
    if char in _PLAIN_MARKS:
        return _PLAIN_MARKS[char]
    if category == "Cf":  # it is invisible, as a soft hyphen is
        return ""
    is_ligature = "\ufb00" <= char <= "\ufb06"
    return unicodedata.normalize("NFKC", char) if category[0] == "P" or is_ligature else char


def _quote_title(title: str) -> str:
    """Return a title as it must be typed in the file. Most titles need no quotation marks."""
    return f'"{title}"' if re.search(r"^['\"]|[#;]", title) else title


def _parse_owner_code(text: str) -> str:
    digits = re.sub(r"[\s,-]", "", text)
    if not re.fullmatch("[1-5]{4,8}", digits):
        raise ValueError("4 to 8 of the digits 1 to 5, which are the keys")
    return digits
