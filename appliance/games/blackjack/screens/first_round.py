"""Blackjack for someone who has never held cards: the start of HOW TO PLAY, and a guided round."""

from appliance.cards.deck import DECK, parse
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.rules import engine
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move, Round
from appliance.games.blackjack.rules.wording import DEALER, MOVES, holdings
from appliance.games.blackjack.screens.scene import Table
from appliance.panel.keys import Key
from appliance.panel.scene import EmptyTable, Notice
from appliance.panel.scene_parts import Money, Status, Tone
from appliance.panel.words import Prose, Text, text_with_key_names
from appliance.table.guide import GuidedPress, guide_screen
from appliance.table.how_to_play import paragraphs, pictured
from appliance.ui.page import Page
from appliance.ui.state import State

BASICS = (
    *paragraphs("Get nearer to 21 than the dealer, without going over."),
    pictured("4C 9D", "2 to 9 count as they read.", caption="13"),
    pictured(
        "TH JS QD KC",
        Prose("A 10, jack, queen or king counts 10.", "T (ten), J, Q and K each count 10."),
    ),
    pictured("AS 6H", "An ace counts 11, or 1 if 11 is too much.", caption="7/17"),
    pictured("9S ??", "You see one of the dealer's two cards.", DEALER),
    pictured(
        "5H 7C 8D",
        Prose("HIT takes another card. STAND stops.", "HIT takes a card. STD (stand) stops."),
        who="You",
        caption="20",
    ),
    pictured("KD 6S 9H", "Over 21 is a bust. You lose at once.", "You", "BUST"),
    pictured("9S 7D KC", "The dealer draws to 17, and may bust.", DEALER, "BUST"),
    pictured("AH KS", "21 in two cards is the best hand.", "You", "BLACKJACK"),
)
DOUBLING = pictured(
    "5D 6C",
    Prose(
        "DOUBLE doubles your bet, and gives you just one more card.",
        "DBL doubles the bet, for one more card.",
    ),
    caption="11",
)
ADVICE = paragraphs(
    "To start with, hit 11 or less. Stand on 17 or more.",
    "On 12 to 16, stand if the dealer shows 2 to 6. Else hit.",
    "A hand whose ace counts 11 is soft. It cannot bust yet.",
    "Press HINT again to see how much worse each other move is.",
)
_CARDS = parse("5H 9S 7C 7D 8D KC")  # to the player and the dealer in turn; a hit; a bust


def guide_page(rules: Rules, chips: int, state: State) -> Page:
    """Return the page of a guided round from a stacked shoe, with so many pretend chips."""
    bet = rules.min_bet

    def stack_shoe(cards: bytes) -> bytes:
        return _CARDS + DECK.translate(None, _CARDS) + DECK * (rules.decks - 1)

    dealt = engine.deal(rules, bet, 0, Shoe(), stack_shoe)
    hit = engine.play(dealt, Move.HIT, 0, stack_shoe)
    over = engine.play(hit, Move.STAND, 0, stack_shoe)
    betting = Status(Money("CHIPS", chips, "BET", bet), next_bet=bet)
    paid = Status(Money("CHIPS", chips + bet, "WON", bet, Tone.GOOD))
    steps: list[Notice | GuidedPress] = [
        _explanation("A first round", "For pretend chips. Press the lit key."),
        GuidedPress(
            EmptyTable("A first round", f"Press DEAL to bet {bet}", betting), Key.DEAL, "DEAL"
        ),
        _explanation("5 and 7 make 12", "The dealer's 9 often ends as 19, so hit.", dealt),
        _move_step(dealt, chips, Move.HIT, text_with_key_names("Press HIT", "Press 1 to hit")),
        _explanation("The 8 makes 20", "Almost any card now busts you. Stop.", hit),
        _move_step(hit, chips, Move.STAND, text_with_key_names("Press STAND", "Press 2 to stand")),
        GuidedPress(Table(over, paid).scene()._replace(prompt="Press DEAL"), Key.DEAL, "GO ON"),
        _explanation(f"You won {bet}", "The dealer had to hit 16, and bust."),
        _explanation("Now for real", "If you are unsure, press HINT."),
    ]
    return guide_screen(steps)(state)


def _explanation(headline: str, words: str, round: Round | None = None) -> Notice:
    """Return a notice that explains a step, with the round's cards if a round is given."""
    cards = holdings(round.hands[0].cards, round.dealer[:1]) if round else ()
    return Notice(headline, (Prose(words),), cards=cards)


def _move_step(round: Round, chips: int, move: Move, words: Text) -> GuidedPress:
    """Return the step that waits for the player to make this move."""
    status = Status(Money("CHIPS", chips - round.bet, "BET", round.bet), headline=words)
    names = MOVES[move]
    return GuidedPress(Table(round, status).scene(), names.key, names.legend, names.word)
