"""`cabinet advise`: the HINT key, for a hand typed in and a full shoe."""

import json
from argparse import Namespace

from appliance.cards.deck import names
from appliance.cards.shoe import Shoe
from appliance.cli import typed_cards
from appliance.cli.arguments import BadArguments, settings_of
from appliance.coach import questions
from appliance.coach.questions import ranked
from appliance.games.blackjack import engine as blackjack
from appliance.games.blackjack.engine import Hand, Move, Phase, Round
from appliance.games.blackjack.rules import Rules
from appliance.games.poker import engine as poker
from appliance.model.purse import CAP


def advise(arguments: Namespace) -> None:
    rules, cards = settings_of(arguments).house.rules_for(arguments.game), " ".join(arguments.cards)
    if isinstance(rules, Rules):
        _blackjack(rules, cards, arguments.up, arguments.json)
    elif arguments.up:
        raise BadArguments("Poker has no dealer's card. Leave out --up.")
    else:
        _poker(rules, cards, arguments.json)


def _blackjack(rules: Rules, text: str, up_text: str | None, as_json: bool) -> None:
    mine, up = typed_cards.names(text), typed_cards.names(up_text or "")
    if len(up) != 1:
        raise BadArguments("Name the dealer's one upcard, such as --up T.")
    if len(mine) < 2:
        raise BadArguments('A hand has at least two cards, such as "T 6".')
    typed_cards.check_supply(mine + up, rules.decks)
    cards, dealer = typed_cards.by_rank(mine), typed_cards.by_rank(up)
    total = blackjack.total(cards)
    if total > 21:
        raise BadArguments(f"That hand is bust, at {total}, so there is no move left to make.")

    round = Round(
        rules, rules.min_bet, Shoe(), dealer, (Hand(cards, rules.min_bet),), 0, 0, (), Phase.PLAYING
    )
    question = questions.Hand.of(round, CAP).from_a_full_shoe()
    if blackjack.player_has_natural(round):
        values = {Move.STAND: float(rules.blackjack_pays)}
    else:
        values = (question._replace(moves=(Move.STAND,)) if total == 21 else question).answer()
    ranking = ranked(values)
    facts: dict[str, object] = {"best": ranking[0], "ev": values}
    insurance = None
    if rules.insurance and question.up == 1 and len(cards) == 2:
        offer = question._replace(moves=(Move.INSURE,))
        facts["insurance"] = insurance = offer.answer()[Move.INSURE]
    if as_json:
        print(json.dumps(facts, indent=2))
        return
    soft = "soft " * blackjack.is_soft(cards)
    print(
        f"{' '.join(mine)} ({soft}{total}) against {up[0]}: {ranking[0]}\n\nmove       net per bet"
    )
    for move in ranking:
        print(f"{move:11}{values[move]:+11.6f}")
    if insurance is not None:
        print(f"\nInsurance, before the peek, is worth {insurance:+.6f}.")


def _poker(table: poker.PayTable, text: str, as_json: bool) -> None:
    hand = typed_cards.poker_hand(text)
    values = questions.Deal(table, hand).answer()
    holds = ranked(values)
    if as_json:
        listed = [{"cards": names(poker.kept(hand, hold)), "ev": values[hold]} for hold in holds]
        print(json.dumps({"holds": listed}, indent=2))
        return
    print("hold            paid per coin")
    for hold in holds:
        shown = (name if hold >> at & 1 else "--" for at, name in enumerate(names(hand)))
        print(f"{' '.join(shown)}{values[hold]:15.6f}")
