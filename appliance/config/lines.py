"""Reads INI lines as people type them.

configparser will not do: it forgets line numbers, and takes an indented key for more of the last
value.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import webencodings

from appliance.panel.fault import Fault

LARGEST_FILE = 64 * 1024
UNDECODED = "\N{REPLACEMENT CHARACTER}"  # stands for each byte that was not UTF-8

_SECTION = re.compile(r"\[([^\]]*)\]\s*(?:[#;].*)?")
_SETTING = re.compile(r"([^=:]+)[=:](.*)")
_QUOTED = re.compile(r"""["'\u201c\u2018](.*?)["'\u201d\u2019]\s*(?:[#;].*)?""")
# A mistyped code is nearly the real one, and a mistake's message goes to the LCD and the log.
HIDDEN = "(hidden)"
_AFTER_THE_WORD_CODE = re.compile(r"((?<!/)code\D*)\d.*", re.IGNORECASE | re.DOTALL)
_LIKE_A_CODE = re.compile(r"(?<!\d)[1-5](?:[\s,._-]*[1-5]){3,}(?!\d)")
LONGEST_QUOTE = 40


class Source(NamedTuple):
    """Where a setting was typed: a line of a file, or a flag."""

    source: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.source}, line {self.line}" if self.line else self.source


class BadSettings(Fault):
    """A mistake in the settings, with where it was made and how to mend it."""

    def __init__(self, place: Source, problem: str, name: str = "") -> None:
        where = f"{Path(place.source).name[:12]} line {place.line}" if place.line else place.source
        self.problem = problem
        rows = ("BAD SETTINGS", where, hide_owner_code(name), "RUN: cabinet doctor")
        super().__init__(f"{place}: {problem}", *rows)


def hide_owner_code(typed: str) -> str:
    """Hide whatever may be the owner's code, in text whose meaning is not known."""
    return _LIKE_A_CODE.sub(HIDDEN, _AFTER_THE_WORD_CODE.sub(rf"\1{HIDDEN}", typed))


def quote(typed: str) -> str:
    """Quote a line, a section or a key for a message."""
    return repr(hide_owner_code(typed)[:LONGEST_QUOTE])


def quote_value(key: str, typed: str) -> str:
    """Quote a known setting's value, which may have the next line joined on to it."""
    if key == "owner_code":
        return HIDDEN
    return repr(_AFTER_THE_WORD_CODE.sub(rf"\1{HIDDEN}", typed)[:LONGEST_QUOTE])


class TypedSetting(NamedTuple):
    """A setting as typed. A section's heading is an entry with no key."""

    place: Source
    section: str
    key: str | None = None
    value: str = ""


def read(path: Path) -> str:
    """Return the text of a settings file. Raise BadSettings if it cannot be one."""
    place = Source(str(path))
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadSettings(place, f"cannot be read ({error.strerror}). Check the path.") from None
    if len(raw) > LARGEST_FILE:
        raise BadSettings(place, "is over 64 KiB, so it is no settings file. Check the path.")
    if raw.startswith(rb"{\rtf"):
        raise BadSettings(
            Source(place.source, 1),
            f"{path.name} is rich text. In TextEdit, choose Format, Make Plain Text.",
        )
    # The text is UTF-8 unless a byte-order mark says otherwise.
    text: str = webencodings.decode(raw, "utf-8")[0]
    return text


def entries(text: str, source: str) -> Iterator[TypedSetting | BadSettings]:
    """Yield a setting, a heading or a mistake for each line that is not blank or a comment."""
    section = None
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = raw.strip()
        place = Source(source, number)
        if not line or line[0] in "#;":
            continue
        if heading := _SECTION.fullmatch(line):
            section = _normalise_name(heading[1])
            yield TypedSetting(place, section)
        elif not (setting := _SETTING.fullmatch(line)):
            problem = f"cannot read {quote(line)}. Write [section] or key = value."
            yield _not_utf8(place) if UNDECODED in line else BadSettings(place, problem)
        elif section is None:
            yield BadSettings(
                place,
                "a setting needs a heading above it, such as [cabinet]. See `cabinet config`.",
            )
        else:
            key = _normalise_name(setting[1])
            value = _bare_value(setting[1], setting[2])
            if UNDECODED in key + value:  # in a comment it does no harm
                yield _not_utf8(place)
            else:
                yield TypedSetting(place, section, key, value)


def _not_utf8(place: Source) -> BadSettings:
    remedy = "Open the file, choose Save As, and pick UTF-8 as the encoding."
    return BadSettings(place, f"this line is not in UTF-8. {remedy}")


def override(flag: str) -> TypedSetting | BadSettings:
    """Return the setting in a `--set section.key=value`, or the mistake in it."""
    place = Source(f"--set {hide_owner_code(flag)}")
    parts = re.fullmatch(r"([^.=]+)\.([^=]+)=(.*)", flag)
    if not parts:
        return BadSettings(place, "write it as section.key=value, such as blackjack.decks=2.")
    section, key, value = parts.groups()
    return TypedSetting(
        place, _normalise_name(section), _normalise_name(key), _bare_value(key, value)
    )


def _normalise_name(text: str) -> str:
    return re.sub(r"[\s-]+", "_", text.strip().strip("\"'").lower())


def _bare_value(key: str, text: str) -> str:
    """Return a typed value without its quotation marks, or any comment after it."""
    if quote := _QUOTED.fullmatch(text.strip()):
        return quote[1]
    # A path may hold a # or a ;, so inside one they need a space before them to start a comment.
    comment = r"(?:^|\s)[#;]" if text.lstrip().startswith(("/", "~", ".")) else r"[#;]"
    if _normalise_name(key) == "title":  # a title may hold a # too, as in "#1"
        comment = r"(?:^|\s)[#;](?:\s|$)"
    return re.split(comment, text, maxsplit=1)[0].strip()
