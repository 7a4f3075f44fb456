"""Poker's answers to `cabinet advise`, `odds` and `simulate`."""

from appliance.cards import typed
from appliance.cards.deck import names, parse
from appliance.games.poker.advice import Deal
from appliance.games.poker.autoplay import autoplay
from appliance.games.poker.engine import held_cards
from appliance.games.poker.pay_tables import MOST_COINS
from appliance.games.poker.rules import Rules
from appliance.games.poker.scores import HAND
from appliance.model.question import rank_plays
from appliance.model.syllabus import Syllabus
from appliance.panel.fault import BadArguments
from appliance.table.game import Coach, Printout


def advise(rules: Rules, text: str, up: str | None) -> Printout:
    """Return every hold of a typed hand, best first, with what it pays per coin."""
    if up:
        raise BadArguments("Poker has no dealer's card. Leave out --up.")
    cards = typed.names(text)
    if len(cards) != HAND or any(len(card) < 2 for card in cards):
        raise BadArguments('A poker hand is five cards with their suits, such as "KD AH TD 8H 2H".')
    typed.check_supply(cards, decks=1)
    hand = parse(" ".join(cards))
    values = Deal(rules, hand).answer()
    holds = rank_plays(values)
    lines = ["hold            paid per coin"]
    for hold in holds:
        shown = (name if hold >> index & 1 else "--" for index, name in enumerate(cards))
        lines.append(f"{' '.join(shown)}{values[hold]:15.6f}")
    wild = names(bytes(card for card in hand if rules.is_wild(card)))
    if wild:
        lines.insert(0, f"wild: {' '.join(wild)}\n")
    listed = [{"cards": names(held_cards(hand, hold)), "ev": values[hold]} for hold in holds]
    return Printout({"holds": listed}, "\n".join(lines))


def _game_return(rules: Rules) -> float:
    from appliance.games.poker.coach.deals import game_return  # It loads NumPy, which is slow.

    return game_return(rules)


def _odds_by_coins(rules: Rules, coins: int | None) -> Printout:
    """Return the machine's odds for a bet of `coins` coins, or of five if that is None."""
    if coins is not None and not 1 <= coins <= MOST_COINS:
        raise BadArguments(f"--coins must be from 1 to {MOST_COINS}.")
    from appliance.games.poker.odds import odds_printout

    return odds_printout(rules, coins or MOST_COINS)


def _chart(rules: Rules) -> Printout:
    from appliance.games.poker.printed import chart_printout

    return chart_printout(rules)


def _card(rules: Rules, name: str, syllabus: Syllabus) -> str:
    from appliance.games.poker.printed import wallet_card_html

    return wallet_card_html(rules, name)


COACH = Coach(
    advise=advise,
    game_return=_game_return,
    autoplay=autoplay,
    chart=_chart,
    card=_card,
    by_coins=_odds_by_coins,
)
