"""Blackjack for someone who has never held cards: the start of HOW TO PLAY, and a guided round."""

from appliance.cards.deck import DECK, parse
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.rules import engine
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move, Round
from appliance.games.blackjack.rules.wording import MOVES, holdings
from appliance.games.blackjack.screens.scene import Table
from appliance.panel.keys import Key
from appliance.panel.scene import EmptyTable, Notice
from appliance.panel.scene_parts import Money, Status, Tone
from appliance.panel.words import Prose, Text, text_with_key_names
from appliance.table.guide import GuidedPress, guide_screen
from appliance.ui.page import Page
from appliance.ui.state import State

BASICS = (
    "You play against the dealer. Whoever's cards add up nearer to 21, without going over, wins.",
    "2 to 9 count as they read. T (ten), J, Q and K count 10. Suits do not matter.",
    "A (ace) counts 11, or 1 if 11 is too much. A hand with an 11 in it is soft, and shows both "
    "totals, as 7/17.",
    "You get two cards, and see one of the dealer's.",
    "HIT takes another card, as often as you like. STAND (STD) keeps what you have.",
    "Over 21 is a bust, and loses at once.",
    "Then the dealer must take cards up to 17 or more. If the dealer busts, you win.",
    "An ace and a 10 as your first two cards is a blackjack, the best hand.",
)
DOUBLING = "DOUBLE (DBL) doubles the bet, for just one more card."
ADVICE = (
    "To start with: hit 11 or less, and stand on 17 or more. In between, stand if the dealer "
    "shows 2 to 6, and else hit.",
    "HINT names the best move. Press it again for each other move, and how much worse it does "
    "on average.",
)
_CHIPS = 100
_BET = 10
_CARDS = parse("5H 9S 7C 7D 8D KC")  # to the player and the dealer in turn; a hit; a bust


def guide_page(rules: Rules, state: State) -> Page:
    """Return the page of a guided round, which is played for pretend chips from a stacked shoe."""

    def stack_shoe(cards: bytes) -> bytes:
        return _CARDS + DECK.translate(None, _CARDS) + DECK * (rules.decks - 1)

    dealt = engine.deal(rules, _BET, 0, Shoe(), stack_shoe)
    hit = engine.play(dealt, Move.HIT, 0, stack_shoe)
    over = engine.play(hit, Move.STAND, 0, stack_shoe)
    betting = Status(Money("CHIPS", _CHIPS, "BET", _BET), next_bet=_BET)
    paid = Status(Money("CHIPS", _CHIPS + _BET, "WIN", _BET, Tone.GOOD))
    steps: list[Notice | GuidedPress] = [
        _explanation("A first round", "For pretend chips. Press the lit key."),
        GuidedPress(EmptyTable("A first round", "Press DEAL to bet 10", betting), Key.DEAL, "DEAL"),
        _explanation("5 and 7 make 12", "A 9 often becomes 19, so take a card.", dealt),
        _move_step(dealt, Move.HIT, text_with_key_names("Press HIT", "Press 1 to hit")),
        _explanation("The 8 makes 20", "Almost any card now busts you. Stop.", hit),
        _move_step(hit, Move.STAND, text_with_key_names("Press STAND", "Press 2 to stand")),
        GuidedPress(Table(over, paid).scene()._replace(prompt="Press DEAL"), Key.DEAL, "GO ON"),
        _explanation("You won 10", "The dealer had to hit 16, and bust."),
        _explanation("Now for real", "If you are unsure, press HINT."),
    ]
    return guide_screen(steps)(state)


def _explanation(headline: str, words: str, round: Round | None = None) -> Notice:
    """Return a notice that explains a step, with the round's cards if a round is given."""
    cards = holdings(round.hands[0].cards, round.dealer[:1]) if round else ()
    return Notice(headline, (Prose(words),), cards=cards)


def _move_step(round: Round, move: Move, words: Text) -> GuidedPress:
    """Return the step that waits for the player to make this move."""
    status = Status(Money("CHIPS", _CHIPS - _BET, "BET", _BET), headline=words)
    names = MOVES[move]
    return GuidedPress(Table(round, status).scene(), names.key, names.legend, names.word)
