"""Cards as people type them: `10`, `t`, `kd`, `Q♠`, `♠Q` or `ace of clubs`, however separated."""

import re
from collections import Counter

from appliance.cards.deck import RANKS, SUITS, Cards
from appliance.panel.fault import BadArguments

RANK_WORDS = {
    "ACE": "A",
    "TWO": "2",
    "DEUCE": "2",
    "THREE": "3",
    "TREY": "3",
    "FOUR": "4",
    "FIVE": "5",
    "SIX": "6",
    "SEVEN": "7",
    "EIGHT": "8",
    "NINE": "9",
    "TEN": "T",
    "JACK": "J",
    "QUEEN": "Q",
    "KING": "K",
}
RANK_PLURALS = {word + ("ES" if word == "SIX" else "S"): rank for word, rank in RANK_WORDS.items()}
SUIT_WORDS = {
    word + ending: word[0] for word in ("CLUB", "DIAMOND", "HEART", "SPADE") for ending in ("", "S")
}
# The two selectors ask for a symbol to be drawn as text or as an emoji, and cannot be seen.
SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
FILLERS = ("OF", "AND", "THE", "AN")
AGAINST = ("AGAINST", "VERSUS", "VS", "V")
DEALER = ("DEALER'S", "DEALER\u2019S", "DEALERS", "DEALER")
_WORD = re.compile(r"""[^\s,;:.!?+&|/()\[\]{}"'\u2018\u2019\u201c\u201d\u2013\u2014-]+""")
_RANK_FIRST = re.compile(r"(?P<rank>10|[2-9ATJQK])(?P<suit>[CDHS]?)")
_SUIT_FIRST = re.compile(r"(?P<suit>[CDHS])(?P<rank>10|[2-9ATJQK])")
_AGAINST = re.compile(rf"(?<![A-Z])(?:{'|'.join(AGAINST)})(?![A-Z])", re.IGNORECASE)
_DEALER = re.compile("|".join(DEALER), re.IGNORECASE)
_ARTICLE = re.compile(r"^\s*a (?=\d)")  # the dealer shows one card, so "a 10" holds no ace
_SPELT = RANK_WORDS | SUIT_WORDS | dict.fromkeys(FILLERS, "")
_TENS_ALIKE = dict.fromkeys("JQK", "T")


def split_player_and_dealer(text: str) -> tuple[str, str]:
    """Split text such as `8,8 vs A` into the player's part and the dealer's."""
    mine, *theirs = _AGAINST.split(text, maxsplit=1)
    return mine, _ARTICLE.sub("", _DEALER.sub(" ", "".join(theirs)))


def normalise(text: str) -> str:
    """Return the text in capitals, with suits as letters, and a space for any punctuation."""
    return " ".join(_WORD.findall(text.upper().translate(SUIT_SYMBOLS)))


def names(text: str) -> list[str]:
    """Return each typed card as a rank, followed by a suit if one was given."""
    typed = normalise(text).split()
    if "a" in text.split() and any(word in _SPELT for word in typed):
        raise BadArguments("Among words, 'a' may or may not be an ace. Write A, or leave it out.")
    hand = " ".join(filter(None, (_SPELT.get(word, word) for word in typed)))
    # A suit that stands alone goes with the rank before it, unless the hand begins with one.
    gap = r"(?<=\b[CDHS]) " if re.match(r"[CDHS] ", hand) else r" (?=[CDHS]\b)"
    return [card for word in re.sub(gap, "", hand).split() for card in _cards_in_word(word)]


def _cards_in_word(word: str) -> list[str]:
    """Return the cards in one word, such as `KDQS`. Raise BadArguments if it is not all cards."""
    pattern = _SUIT_FIRST if word[0] in SUITS else _RANK_FIRST
    if pattern.sub("", word):
        raise BadArguments(
            f"{word[:40]!r} is not a card. Write cards as A, 2 to 10, T, J, Q or K, "
            "and suits as C, D, H or S."
        )
    return [card["rank"].replace("10", "T") + card["suit"] for card in pattern.finditer(word)]


def check_supply(cards: list[str], decks: int) -> None:
    """Refuse more of a card than the decks hold. A bare T stands for any card worth ten."""
    shoe = "1 deck holds" if decks == 1 else f"{decks} decks hold"
    for name, count in Counter(card for card in cards if len(card) == 2).items():
        if count > decks:
            raise BadArguments(f"There cannot be {count} of {name}: {shoe} {decks}.")
    for name, count in Counter(_TENS_ALIKE.get(card[0], card[0]) for card in cards).items():
        ranks = 4 if name == "T" else 1
        supply = decks * len(SUITS) * ranks
        if count > supply:
            raise BadArguments(f"There cannot be {count} cards of rank {name}: {shoe} {supply}.")


def by_rank(cards: list[str]) -> Cards:
    """Return named cards as their ranks alone, for a game in which suits do not matter."""
    return bytes(RANKS.index(card[0]) for card in cards)
