"""Hundred-point blackjack: every round is for ten points, and the dealer wins low ties."""

from functools import partial

from appliance.games.blackjack.rules.house_rules import HUNDRED_POINT, Rules
from appliance.games.blackjack.rules.notable_hands import COMMON_MILESTONES
from appliance.games.blackjack.rules.round import Round
from appliance.games.blackjack.screens import first_round, hand_in_play
from appliance.games.blackjack.screens.recount import recount
from appliance.model.purse import Currency
from appliance.panel.keys import Key
from appliance.panel.words import Prose, worded
from appliance.table import cashier
from appliance.table.betting import welcome_scene
from appliance.table.game import Screens
from appliance.table.how_to_play import HowToPlay, paragraphs
from appliance.ui.page import Choice, Page, Timer
from appliance.ui.replay import READ
from appliance.ui.state import Stage, State

TITLE = "HUNDRED-POINT"
SCORE = Currency("hundred-point", "SCORE", 100)
HOW_TO_PLAY = HowToPlay(
    basics=first_round.BASICS,
    more=(
        *paragraphs(
            "You have 100 points. Every round is for 10 of them.",
            "The dealer wins a tie at 17, 18 or 19.",
            "A tie at 20 or 21 costs nothing.",
        ),
        *first_round.ADVICE,
    ),
)
HOUSE_RULES = (
    "The dealer wins ties at 17, 18 and 19.",
    "Ties at 20 and 21 are ties.",
    "A blackjack on either side ends the round at once.",
    "One deck, shuffled for every round. Dealer stands on 17.",
    "At 0 the score goes back to 100.",
)


STYLE = hand_in_play.Style(plain_backs=True)


def table_page(state: State, rules: Rules, round: Round | None) -> Page:
    """Return the page for the open round, or else the page that waits for DEAL."""
    if round and round.is_open:
        return hand_in_play.open_round_page(STYLE, state, round)
    scene = welcome_scene(state, TITLE, round, partial(hand_in_play.result_scene, STYLE))
    if round and state.view.stage is Stage.RESULT:
        scene = hand_in_play.result_scene(STYLE, state, round)
    if state.purse.balance < rules.min_bet:
        refill = Timer(state.since + 2 * READ * state.pace, lambda: cashier.refill(state))
        return Page(scene._replace(prompt=f"Back to {state.setup.currency.start}"), timer=refill)
    deal = Choice("DEAL", lambda: hand_in_play.deal(STYLE, rules, round, state, rules.min_bet))
    return Page(scene._replace(prompt="Press DEAL"), {Key.DEAL: deal})


SCREENS: Screens[Rules, Round] = Screens(
    title=TITLE,
    about=worded("The simplest blackjack: only hit or stand", "21: hit or stand"),
    how_to_play=HOW_TO_PLAY,
    table=table_page,
    explain=lambda _: [*map(Prose, HOUSE_RULES)],
    recount=recount,
    guide=partial(first_round.guide_page, HUNDRED_POINT, SCORE.start),
    milestones=COMMON_MILESTONES,
)
