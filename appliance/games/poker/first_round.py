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

HOW_TO_PLAY = (
    "You get five cards, keep the ones you like, and swap the rest once. "
    "The five that you end with decide what you win.",
    "A card has a rank and a suit. Ranks go 2 to 9, T (ten), J (jack), Q (queen), K (king) "
    "and A (ace). The suits are ♠ ♥ ♦ ♣.",
    "These hands win, from least to most.",
    "Jacks or better: a pair, which is two cards of one rank, of J, Q, K or A.",
    "Two pair: as 5 5 9 9.",
    "Three of a kind: as 7 7 7.",
    "Straight: five ranks in a row, as 4 5 6 7 8. An ace goes below 2 or above K.",
    "Flush: five of one suit.",
    "Full house: three of a kind and a pair.",
    "Four of a kind: as 7 7 7 7.",
    "Straight flush: a straight in one suit.",
    "Royal flush: T J Q K A in one suit.",
    "In Deuces Wild every 2 is marked W, and stands for any card. It takes three of a kind to win.",
    "PAY TABLE says what each hand pays.",
    "- and + bet 1 to 5 coins. Bet five: many machines pay less for a royal otherwise.",
    "The key to their left sets what a coin takes from the bank: 1, 2, 5 or 10.",
    "Press DEAL, and then the key under each card that you want to hold. DEAL replaces the rest.",
    "To replace all five, hold DEAL down for a moment.",
    "To start with, hold any cards that already win. If none do, hold four of one suit, "
    "or else a pair, or else up to two of J, Q, K and A. Always hold a wild card.",
    "HINT stars the best cards to hold, and says what they pay on average. "
    "Press it again for the next best.",
)

_CHIPS = 100
_DEALT = Round(Rules(), 5, parse("KD 7C KH 4S 9D KS 2H 8C"))
_ONE_HELD = engine.toggle(_DEALT, 0)
_BOTH_HELD = engine.toggle(_ONE_HELD, 2)
_DRAWN = engine.draw(_BOTH_HELD)
_PAID = engine.payout(_DRAWN)


def _scene(round: Round, words: Text) -> FiveCards:
    """Return the scene of the guided round, with `words` in place of the hand's name."""
    cards = shown_cards(round.rules, round.hand, list(compress(round.hand, round.held)))
    if round.is_open:
        money = Money("CHIPS", _CHIPS - round.bet, "BET", round.bet)
        # The kings are starred, as HINT would star them.
        kings = zip(cards, _BOTH_HELD.held, strict=True)
        cards = tuple(card._replace(advised=is_king) for card, is_king in kings)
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
