"""The JSON of `cabinet status`, which programs rely on: keys may be added, never renamed."""

from typing import Any

from appliance.cards.deck import names
from appliance.games.catalogue import GAMES
from appliance.model.challenge import Challenge
from appliance.model.house import House
from appliance.model.party import Party
from appliance.model.players import Player
from appliance.model.practice import Practice
from appliance.model.purse import COINS
from appliance.model.saved import Saved
from appliance.panel.words import Amount


def facts_of(saved: Saved, house: House) -> dict[str, Any]:
    contest = saved.contest
    return {
        "title": house.title,
        "game": saved.game,
        "table": saved.table_choice.table,
        "in_round": saved.in_round,
        "player": saved.player.name,
        **_money(saved.player),
        "recall": [
            {
                "game": played.game,
                "cards": {who: names(cards) for who, cards in played.cards.items()},
                "moves": list(played.moves),
                "bet": played.bet,
                "net": _number(played.net),
            }
            for played in saved.player.last_rounds
        ],
        "players": [{"name": player.name, **_money(player)} for player in saved.named_players],
        "sitting": _sitting(saved, house) if saved.sitting.rounds else None,
        "party": _party(contest, saved) if isinstance(contest, Party) else _challenge(saved),
        "practice": _number(contest.chips.balance) if isinstance(contest, Practice) else None,
        "challenges": [
            {"name": best.name, "game": best.game, "skill": best.skill, "plays": best.plays}
            for best in saved.challenges
        ],
    }


def _money(player: Player) -> dict[str, Any]:
    bank = player.bank
    currencies = [game.currency for game in GAMES.values() if game.currency != COINS]
    meters = ("rounds", "wagered", "paid", "granted")
    return {
        "bank": _number(bank.balance),
        "meters": {name: _number(getattr(bank, name)) for name in meters},
        "purses": {
            currency.name: _number(player.purse(currency).balance) for currency in currencies
        },
    }


def _sitting(saved: Saved, house: House) -> dict[str, float | None]:
    """Return the sitting's figures, with no edge or luck if a game's return is not stored.

    The coach is not asked, since that would take a small Pi seconds each time.
    """
    sitting = saved.sitting
    returns = [
        GAMES[stake.game].stored_return(stake.rules or house.rules(stake.game, saved))
        for stake in sitting.stakes
    ]
    parts = sitting.parts([1 - (value or 1) for value in returns])
    facts = {name: tenths / 10 for name, tenths in parts._asdict().items()}
    unknown = {} if all(returns) else {"edge": None, "luck": None}
    return {"rounds": sitting.rounds, "net": _number(sitting.net), **facts, **unknown}


def _party(party: Party, saved: Saved) -> dict[str, Any]:
    """Return a party's facts, without its secret bets."""
    round = saved.round
    turn = party.seated[round.turn] if round and round.is_open else party.next_to_bet
    return {
        "round": party.round,
        "rounds": party.rounds,
        "turn": None if turn is None else party.people[turn].name,
        "people": [
            {"name": person.name, "chips": _number(person.chips.balance)} for person in party.people
        ],
    }


def _challenge(saved: Saved) -> dict[str, Any] | None:
    """Return a challenge's facts in the same shape as a party's, or None if there is none."""
    if not isinstance(saved.contest, Challenge):
        return None
    challenge = saved.contest
    name = saved.player.title
    people = [{"name": name, "chips": _number(challenge.chips.balance)}]
    return {"round": challenge.round, "rounds": challenge.rounds, "turn": name, "people": people}


def _number(amount: Amount) -> float:
    """Return an amount for JSON: an integer if whole, or a float, which holds a half exactly."""
    return float(amount) if amount % 1 else int(amount)
