"""THE TEST's questions: the running count, at moments that nobody can foresee, and at the end."""

from functools import partial
from zlib import crc32

from appliance.games.blackjack.rules.round import Round
from appliance.games.blackjack.screens import counting, hand_in_play
from appliance.games.blackjack.screens.hand_in_play import Style
from appliance.model.practice import Progress
from appliance.model.sessions import InPractice
from appliance.panel.keys import Key
from appliance.panel.words import worded
from appliance.ui.page import Choice, Page
from appliance.ui.state import Stage, State

ONE_MOMENT_IN = 10  # of those at which the player has a bet or a play to make


def count_check_page(style: Style, state: State, round: Round) -> Page | None:
    """Return the table with only DEAL live, which asks the count, if the test is due to ask."""
    session = state.session
    if not (isinstance(session, InPractice) and session.is_a_test):
        return None
    shoe = round.shoe
    is_last = not round.is_open and counting.is_spent(round.rules, round)
    # The order of the cards decides, so that the same question is there after a power cut.
    is_a_surprise = crc32(shoe.cards[shoe.drawn :]) % ONE_MOMENT_IN == 0
    if not is_last and (not is_a_surprise or session.practice.count_asked_at == shoe.drawn):
        return None
    if is_last:
        quiz = partial(counting.quiz_page, "The shoe is over", round, (), _finish)
    else:
        remarks = (worded("Go on from that count", "Go on from there"),)
        quiz = partial(counting.quiz_page, "Count check", round, remarks, partial(_go_on, round))
    if round.is_open:
        return hand_in_play.pause_page(
            style, state, round, "Count check", partial(state.open, quiz)
        )
    prompt = worded("Press DEAL for a count check", "DEAL: count check")
    scene = hand_in_play.result_scene(style, state, round)._replace(prompt=prompt)
    return Page(scene, {Key.DEAL: Choice("GO ON", partial(state.open, quiz))})


def _go_on(round: Round, state: State) -> State:
    return _save_practice(state, count_asked_at=round.shoe.drawn)


def _finish(state: State) -> State:
    return _save_practice(state, progress=Progress.SHOE_FINISHED)


def _save_practice(state: State, **changes: object) -> State:
    session = state.session
    assert isinstance(session, InPractice)
    return state.save(session.with_practice(**changes)).home(Stage.RESULT)
