"""The other seats at the counting course's table, which play by the chart."""

from collections.abc import Mapping

from appliance.cards.shoe import Shuffle
from appliance.games.blackjack.coach.chart import BY_LETTER, UPCARDS
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.rules import engine
from appliance.games.blackjack.rules.round import Move, Round
from appliance.model.purse import CAP


def play_their_hands(
    round: Round, seats: int, chart: Mapping[str, str], shuffle: Shuffle
) -> list[Round]:
    """Play the first `seats` seats for as long as it is their turn. Return each round in order."""
    rounds = []
    while round.is_open and round.turn < seats:
        round = engine.play(round, _chart_move(Decision.of(round, CAP), chart), CAP, shuffle)
        rounds.append(round)
    return rounds


def _chart_move(decision: Decision, chart: Mapping[str, str]) -> Move:
    """Return the chart's best legal move. The cabinet's seats never take insurance."""
    if Move.INSURE in decision.moves:
        return Move.DECLINE
    kind, number = decision.line
    letters = chart[f"{kind} {number}"].split()[UPCARDS.index(decision.up)].upper()
    return next(BY_LETTER[letter] for letter in letters if BY_LETTER[letter] in decision.moves)
