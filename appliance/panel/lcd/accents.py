"""Latin letters beyond ASCII, as the LCD's dots, and what stands in where there is no room."""

import re
import unicodedata

from appliance.panel.lcd.glyphs import dot_art

# A mark takes two of a cell's eight rows, so a capital has six, and most small letters five.
_BASES = dot_art(
    "ACDEGIKLNORSTUYZ",
    """
    .###. .###. ####. ##### .#### .###. #...# #.... #...# .###. ####. .#### ##### #...# #...# #####
    #...# #...# #...# #.... #.... ..#.. #..#. #.... ##..# #...# #...# #.... ..#.. #...# #...# ....#
    #...# #.... #...# ####. #.... ..#.. ###.. #.... #.#.# #...# #...# .###. ..#.. #...# .#.#. ...#.
    ##### #.... #...# #.... #..## ..#.. #.#.. #.... #..## #...# ####. ....# ..#.. #...# ..#.. ..#..
    #...# #...# #...# #.... #...# ..#.. #..#. #.... #...# #...# #..#. ....# ..#.. #...# ..#.. .#...
    #...# .###. ####. ##### .###. .###. #...# ##### #...# .###. #...# ####. ..#.. .###. ..#.. #####
    """,
) | dot_art(
    "aceginorstuyz",
    """
    .###. .#### .###. .#### .##.. ####. .###. #.##. .#### .#... #...# #...# #####
    ....# #.... #...# #...# ..#.. #...# #...# ##..# #.... ####. #...# #...# ...#.
    .#### #.... ##### #...# ..#.. #...# #...# #.... .###. .#... #...# #...# ..#..
    #...# #.... #.... .#### ..#.. #...# #...# #.... ....# .#... #...# .#### .#...
    .#### .#### .#### ....# .###. #...# .###. #.... ####. ..### .#### ....# #####
    ..... ..... ..... .###. ..... ..... ..... ..... ..... ..... ..... .###. .....
    """,
)
# Grave, acute, circumflex, tilde, macron, breve, dot, diaeresis, ring, double acute and caron.
_ABOVE = dot_art(
    "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c",
    """
    .#... ...#. ..#.. .##.# .###. #...# ..#.. .#.#. .###. ..#.# .#.#.
    ..#.. ..#.. .#.#. #..#. ..... .###. ..... ..... .#.#. .#.#. ..#..
    """,
)
# Comma, cedilla and ogonek.
_BELOW = dot_art(
    "\u0326\u0327\u0328",
    """
    ..... ..#.. ...#.
    ..#.. .##.. ...##
    """,
)
# The letters that Unicode does not compose from a base letter and a mark.
_WHOLE = dot_art(
    "ÆæŒœØøŁłĐđÐðÞþßı",
    """
    .#### ..... .#### ..... .##.# ..... .#... .##.. .##.. ...#. .###. .#.#. #.... #.... .##.. .....
    #.#.. ..... #.#.. ..... #..#. ..... .#... ..#.. .#.#. ..### .#..# ..#.. ####. #.... #..#. .....
    #.#.. ##.#. #.#.. .#.#. #.#.# .##.# .#.#. ..#.# .#..# ...#. .#..# .#.#. #...# ####. #..#. .##..
    ##### ..#.# #.### #.#.# #.#.# #..#. .##.. ..##. ###.# .###. ###.# .#### #...# #...# #.#.. ..#..
    #.#.. .#### #.#.. #.### #.#.# #.#.# ##... .##.. .#..# #..#. .#..# #...# #...# #...# #..#. ..#..
    #.#.. #.#.. #.#.. #.#.. .#..# .#..# .#... #.#.. .#.#. #..#. .#..# #...# ####. #...# #...# ..#..
    #.### .#.## .#### .#.## #.##. #.##. .#### .###. .##.. .###. .###. .###. #.... ####. #.##. .###.
    ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... #.... ..... .....
    """,
)

# Unicode's names say which letter is underneath: LATIN SMALL LETTER O WITH STROKE, or LETTER AE.
_NAME = re.compile(r"LATIN (CAPITAL|SMALL) \w+ (?:SHARP |DOTLESS |LONG )?([A-Z])[A-Z]?\b")
_NAMED_OTHERWISE = dict(zip("ÐðÞþŊŋƏəĸ", "DdTtNnEek", strict=True))


def _compose_letters() -> dict[str, bytes]:
    """Return the dots of every letter that Unicode composes from one of the bases and a mark."""
    pairs = {}
    for base, dots in _BASES.items():
        for mark, above in _ABOVE.items():
            pairs[base + mark] = above[:2] + dots[:6]
        for mark, below in _BELOW.items():
            if base not in "gy":  # their tails are where the mark would go
                pairs[base + mark] = dots.rstrip(b"\0").rjust(6, b"\0") + below[:2]
    letters = {unicodedata.normalize("NFC", pair): dots for pair, dots in pairs.items()}
    return {letter: dots for letter, dots in letters.items() if len(letter) == 1}


LETTERS = _compose_letters() | _WHOLE


def plain_letter(char: str) -> str:
    """Return the ASCII letter that is most like `char`, or "?" if `char` is not a Latin letter."""
    if named := _NAME.match(unicodedata.name(char, "")):
        case, letter = named.groups()
        return letter if case == "CAPITAL" else letter.lower()
    return _NAMED_OTHERWISE.get(char, "?")
