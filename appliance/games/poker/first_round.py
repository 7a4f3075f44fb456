"""Poker for someone who has never held cards: HOW TO PLAY, and a guided round."""

from itertools import compress

from appliance.cards.deck import parse
from appliance.games.poker import engine
from appliance.games.poker.engine import Round
from appliance.games.poker.rules import Rules
from appliance.games.poker.wording import hand_title, pay_lines, shown_cards
from appliance.panel.keys import Key
from appliance.panel.scene import EmptyTable, FiveCards, Notice
from appliance.panel.scene_parts import Holding, Money, Status
from appliance.panel.words import Prose, Text, text_with_key_names
from appliance.table.guide import GuidedPress, guide_screen
from appliance.table.how_to_play import HowToPlay, paragraphs, pictured

HOW_TO_PLAY = HowToPlay(
    basics=(
        pictured("KD 7C KH 4S 9D", "You are dealt five cards."),
        pictured(
            "KD KH",
            Prose(
                "Keep the good ones: press HOLD under each.",
                "Press the key under each card to keep.",
            ),
        ),
        pictured("KD KS KH 2H 8C", "DEAL swaps the rest, once. Then it pays."),
        pictured("JS JD", "Two jacks or better get your bet back."),
        pictured("5C 5H 9S 9D", "Two pair wins too."),
        pictured("7S 7H 7D", "So does three of a kind."),
        pictured("4D 5S 6H 7C 8D", "A straight is five ranks in a row."),
        pictured("2H 5H 9H JH KH", "A flush is five of one suit."),
        *paragraphs("Rarer hands pay far more. PAY TABLE lists them all."),
    ),
    more=(
        pictured("3S 3H 3C 9D 9S", "A full house: three alike, and a pair."),
        pictured("7S 7H 7D 7C", "Four of a kind."),
        pictured("5C 6C 7C 8C 9C", "A straight flush: a straight in a suit."),
        pictured(
            "TS JS QS KS AS",
            Prose("A royal flush pays the most.", "A royal flush pays most. T is a ten."),
        ),
        pictured("AH 2C 3D 4S 5H", "In a straight, an ace is high or low."),
        *paragraphs(
            Prose(
                "In Deuces Wild every 2 is wild, and stands for any card.",
                "In Deuces Wild a 2 is marked W, and stands for any card.",
            ),
            "There it takes three of a kind to win. Always hold a 2.",
            "Bet five coins. With fewer, a royal may pay much less.",
            Prose(
                "COIN sets what each coin takes from your bank.",
                "Key 2 sets what each coin takes from your bank.",
            ),
            "To swap all five, hold DEAL down for a moment.",
            "To start with, hold any cards that already win.",
            "Failing that, hold four of one suit, or else any pair.",
            "With none of those, hold up to two of J, Q, K and A.",
            "HINT marks the best cards to hold, and blinks their keys.",
            "Press HINT again to see how much worse the next hold is.",
        ),
    ),
)

_CHIPS = 100
_DEALT = Round(Rules(), 5, parse("KD 7C KH 4S 9D KS 2H 8C"))
_KINGS = (0, 2)  # their places in the hand
_ONE_HELD = engine.toggle(_DEALT, _KINGS[0])
_BOTH_HELD = engine.toggle(_ONE_HELD, _KINGS[1])
_DRAWN = engine.draw(_BOTH_HELD)
_PAID = engine.payout(_DRAWN)


def _scene(round: Round, words: Text) -> FiveCards:
    """Return the scene of the guided round, with `words` in place of the hand's name."""
    cards = shown_cards(round.rules, round.hand, list(compress(round.hand, round.held)))
    if round.is_open:
        money = Money("CHIPS", _CHIPS - round.bet, "BET", round.bet)
        # Only the next king is marked, since only its key is live.
        free_kings = [place for place in _KINGS if not round.held[place]]
        cards = tuple(
            card._replace(advised=place in free_kings[:1]) for place, card in enumerate(cards)
        )
    else:
        money = Money("CHIPS", _CHIPS - round.bet + _PAID, "PAID", _PAID)
    pays = pay_lines(round.rules, round.coins, hand=round.hand)
    return FiveCards(cards, words, Status(money), pays=pays, settled=not round.is_open)


def _hand_notice(round: Round, words: str) -> Notice:
    """Return a notice that names the round's hand and explains it."""
    cards = (Holding("", shown_cards(round.rules, round.hand)),)
    return Notice(hand_title(round.rules, round.hand), (Prose(words),), cards=cards)


_BETTING = EmptyTable(
    _DEALT.rules.game.title,
    "Press DEAL to bet 5",
    Status(Money("CHIPS", _CHIPS)),
    pay_lines(_DEALT.rules, _DEALT.coins),
)
GUIDE = guide_screen(
    [
        Notice("A first round", (Prose("For pretend chips. Press the lit key."),)),
        GuidedPress(_BETTING, Key.DEAL, "DEAL"),
        GuidedPress(
            _scene(_DEALT, text_with_key_names("Hold the first king", "Hold a king: press 1")),
            Key.ONE,
            "HOLD",
        ),
        GuidedPress(
            _scene(_ONE_HELD, text_with_key_names("Hold the other king", "Hold both: press 3")),
            Key.THREE,
            "HOLD",
        ),
        _hand_notice(_DEALT, "In Jacks or Better, two kings win."),
        GuidedPress(_scene(_BOTH_HELD, "DEAL swaps the rest"), Key.DEAL, "DRAW"),
        GuidedPress(_scene(_DRAWN, "3 kings! Press DEAL"), Key.DEAL, "GO ON"),
        _hand_notice(_DRAWN, f"Your 5 chips won {_PAID}."),
        Notice("Now for real", (Prose("See your PAY TABLE. HINT shows holds."),)),
    ]
)
