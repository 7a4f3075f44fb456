"""How a blackjack round is stored."""

from appliance.cards.shoe import Shoe
from appliance.games.blackjack.engine import Hand, Move, Phase, Round
from appliance.games.blackjack.rules import Rules
from appliance.model.codec import CARDS, FLAG, FRACTION, REAL, WHOLE, choice, list_of, record

RULES = record(
    Rules,
    decks=WHOLE,
    dealer_hits_soft_17=FLAG,
    blackjack_pays=FRACTION,
    double_after_split=FLAG,
    max_hands=WHOLE,
    surrender=FLAG,
    insurance=FLAG,
    penetration=REAL,
    min_bet=WHOLE,
    max_bet=WHOLE,
    double=FLAG,
    peek=FLAG,
    dealer_wins_ties_to=WHOLE,
)
ROUND = record(
    Round,
    rules=RULES,
    bet=WHOLE,
    shoe=record(Shoe, cards=CARDS, discarded=WHOLE, drawn=WHOLE),
    dealer=CARDS,
    hands=list_of(record(Hand, cards=CARDS, stake=WHOLE)),
    active=WHOLE,
    insurance=WHOLE,
    moves=list_of(choice(Move)),
    phase=choice(Phase),
)
