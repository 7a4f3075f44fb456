"""The coach's functions, in a form that the daemon can name in a job.

The coach loads NumPy. These import it only when they run, which is in the coach's process.
"""

from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.coach.ramp import ByCount, Ramp, fit_ramp, prospects
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move
from appliance.model.question import Mark, Training
from appliance.model.scorecard import RampWorth
from appliance.panel.words import Text


def mark(decision: Decision, played: Move, training: Training) -> Mark:
    from appliance.games.blackjack.coach import judge

    return judge.mark(decision, played, training)


def fine_point(decision: Decision, training: Training) -> Text:
    from appliance.games.blackjack.coach import judge

    return judge.fine_point(decision, training)


def by_count(rules: Rules) -> ByCount:
    from appliance.games.blackjack.coach import counter

    return counter.by_count(rules)


def price_ramp(rules: Rules, ramp: Ramp) -> RampWorth:
    counts = by_count(rules)
    win = prospects(counts, fit_ramp(ramp, rules)).win_per_100 * rules.min_bet
    return RampWorth(win, {rounds.true: rounds.mean for rounds in counts})


def trip_risk(rules: Rules, ramp: Ramp, bankroll: float, rounds: int) -> float:
    from appliance.games.blackjack.coach import trips

    return trips.trip_risk(rules, ramp, bankroll, rounds)
