"""Poker's answers to `cabinet advise`, `odds` and `simulate`."""

from appliance.cards import typed
from appliance.cards.deck import names, parse
from appliance.games.poker.advice import Deal
from appliance.games.poker.autoplay import autoplay
from appliance.games.poker.coach.holds import sums
from appliance.games.poker.engine import HAND, Rules, kept
from appliance.model.question import ranked
from appliance.panel.fault import BadArguments
from appliance.table.game import Coach, Printout


def advise(rules: Rules, text: str, up: str | None) -> Printout:
    if up:
        raise BadArguments("Poker has no dealer's card. Leave out --up.")
    cards = typed.names(text)
    if len(cards) != HAND or any(len(card) < 2 for card in cards):
        raise BadArguments('A poker hand is five cards with their suits, such as "KD AH TD 8H 2H".')
    typed.check_supply(cards, decks=1)
    hand = parse(" ".join(cards))
    values = Deal(rules.pay_table, hand).answer()
    holds, lines = ranked(values), ["hold            paid per coin"]
    for hold in holds:
        shown = (name if hold >> at & 1 else "--" for at, name in enumerate(cards))
        lines.append(f"{' '.join(shown)}{values[hold]:15.6f}")
    listed = [{"cards": names(kept(hand, hold)), "ev": values[hold]} for hold in holds]
    return Printout({"holds": listed}, "\n".join(lines))


def _game_return(rules: Rules) -> float:
    from appliance.games.poker.coach.deals import game_return  # only this needs NumPy

    return game_return(rules.pay_table)


COACH = Coach(advise, _game_return, autoplay, prepare=lambda rules: sums(rules.pay_table))
