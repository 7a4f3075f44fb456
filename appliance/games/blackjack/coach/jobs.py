"""The judge's functions, in a form that the daemon can name in a job.

The judge loads NumPy. These import it only when they run, which is in the coach's process.
"""

from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.rules.round import Move
from appliance.model.question import Mark, Training
from appliance.panel.words import Text


def mark(decision: Decision, played: Move, training: Training) -> Mark:
    from appliance.games.blackjack.coach import judge

    return judge.mark(decision, played, training)


def fine_point(decision: Decision, training: Training) -> Text:
    from appliance.games.blackjack.coach import judge

    return judge.fine_point(decision, training)
