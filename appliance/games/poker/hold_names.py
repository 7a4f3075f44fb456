"""What players call a hold, such as "4 to a flush". It depends only on the cards that are held."""

from collections import Counter
from typing import NamedTuple

from appliance.cards.deck import RANKS, Cards, rank, suit
from appliance.games.poker.rules import Rules
from appliance.games.poker.scores import ACE, HAND, JACK, ROYAL, STRAIGHTS, Score
from appliance.panel.words import count_with_noun

_USES_FOUR = (Score.FOUR_OF_A_KIND, Score.FOUR_LOW, Score.FOUR_ACES, Score.FOUR_DEUCES)


class HoldName(NamedTuple):
    """A hold's name: a family such as "Pair", a detail such as "J-K", and the wild cards held."""

    family: str
    detail: str = ""
    wilds: int = 0

    def __str__(self) -> str:
        return f"{self.family} ({self.detail})" if self.detail else self.family


def how_to_read(rules: Rules) -> list[str]:
    """Return the notes for the ranked list: first how to use it, and then what its words mean."""
    has_no_wilds = rules.game.wild is None
    cramped = "an ace, such as 2 3 4," if has_no_wilds else "an ace or a deuce, such as 3 4 5,"
    bet = " The list is for five coins." if rules.has_short_royal else ""
    return [
        f"Hold the first that you have, reading each line from left to right.{bet}",
        '"2 high" is two cards of J, Q, K or A.'
        if has_no_wilds
        else "If Pair fits twice, hold either one.",
        "Open: either end makes a straight. Inside: only one rank does.",
        f"Gaps are ranks missing inside a run. A run cramped by {cramped} counts a gap for each "
        "straight that it loses.",
    ]


def name_of(rules: Rules, held: Cards) -> HoldName | None:
    """Return the name of these held cards, or None if they are never worth holding together."""
    suits = {suit(card) for card in held if not rules.is_wild(card)}
    return hold_name(rules, tuple(map(rank, held)), len(suits) <= 1)


def hold_name(rules: Rules, ranks: tuple[int, ...], suited: bool) -> HoldName | None:
    """Return the name of a hold of these ranks, or None if they are never worth holding."""
    tame = [held_rank for held_rank in ranks if held_rank != rules.game.wild]
    size = len(ranks)
    wilds = size - len(tame)
    if size == HAND:
        score = rules.score_ranks(ranks, suited)
        if score < Score.STRAIGHT or score in _USES_FOUR:
            return None
        kind = ""
        if score is Score.FIVE_OF_A_KIND:
            kind = "T-A" if tame[0] in ROYAL else "3-9"
        return HoldName(score.title.capitalize().replace("a-4", "A-4"), kind, wilds)
    if not tame:
        family = {0: "Draw five", 1: "The deuce alone"}.get(wilds, "Deuces alone")
        return HoldName(family, "", wilds)
    if len(set(tame)) < len(tame):
        name = _name_matching_ranks(rules, tame, wilds)
    else:
        name = _name_different_ranks(rules, tame, size, suited)
    if name is None:
        return None
    family, detail = name
    return HoldName(family, detail, wilds)


def _name_matching_ranks(rules: Rules, tame: list[int], wilds: int) -> tuple[str, str] | None:
    """Return the family and detail of a hold with a repeated rank, or None if it has no name.

    `tame` holds the ranks of the cards that are not wild.
    """
    counts = sorted(Counter(tame).values())
    if counts == [2, 2]:
        aces = "with aces" if ACE in tame else "no aces"
        return "Two pair", aces if Score.TWO_PAIR in rules.pays else ""
    if counts == [1, 3] and Score.FOUR_ACES_WITH_KICKER in rules.pays and max(tame) < 4:
        return "Three of a kind + A-4", "aces" if tame.count(ACE) == 3 else "2-4"
    if len(counts) > 1:
        return None
    family = {2: "Pair", 3: "Three of a kind", 4: "Four of a kind"}[len(tame) + wilds]
    if rules.game.wild is not None:
        return family, ""
    if tame[0] == ACE:
        return family, "aces"
    if tame[0] >= JACK:
        return family, "J-K"
    return family, "2-4" if tame[0] < 4 else "5-T"


def _name_different_ranks(
    rules: Rules, tame: list[int], size: int, suited: bool
) -> tuple[str, str] | None:
    """Return the family and detail of a hold of different ranks, or None if it has no name."""
    straights = [straight for straight in STRAIGHTS if straight.issuperset(tame)]
    ways = sum(rules.game.wild not in straight for straight in straights)
    if straights and not ways:  # Straights that use the wild rank count only if there is no other.
        ways = 1
    highs = sum(held_rank == ACE or held_rank >= JACK for held_rank in tame)
    counts_highs = Score.JACKS_OR_BETTER in rules.pays
    high = f"{highs} high" if counts_highs else ""
    aces_high = sorted(tame, key=lambda held_rank: (held_rank - 1) % 13, reverse=True)
    spelt = "".join(RANKS[held_rank] for held_rank in aces_high)
    if suited and len(tame) > 1 and set(tame) <= ROYAL:
        ace = "with A" if ACE in tame else "no A"
        return f"{size} to a royal", spelt if size == 2 else ace
    if suited and ways and size >= 3 and len(tame) > 1:
        gaps = max(0, HAND + 1 - len(tame) - ways)
        if not gaps:
            shape = "open"
        elif len(tame) == 4:
            shape = "inside"
        else:
            shape = count_with_noun(gaps, "gap")
        return f"{size} to a straight flush", f"{shape} {high}".strip() if len(tame) < 4 else shape
    if suited and size >= 3 and len(tame) == size:
        return f"{size} to a flush", high
    if ways and size == len(tame) == 4:
        return "4 to a straight", f"{'open' if ways > 1 else 'inside'} {high}".strip()
    if counts_highs and (highs == size <= 3 or spelt in ("QJT", "JT")):
        return "High card" if size == 1 else "Unsuited", spelt
    return None
