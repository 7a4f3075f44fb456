"""The card table's words, in capitals. A game's own are in its folder."""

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
