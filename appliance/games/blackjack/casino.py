"""The casino blackjack table: bet, play, result."""

from functools import partial

from appliance.games.blackjack.rules.house_rules import HoleCard, Rules, odds_text
from appliance.games.blackjack.rules.notable_hands import AT_THE_CASINO
from appliance.games.blackjack.rules.round import Round
from appliance.games.blackjack.rules.settings import SETTINGS
from appliance.games.blackjack.rules.tables import summary
from appliance.games.blackjack.school.pages import PAGES
from appliance.games.blackjack.screens import counting, first_round, hand_in_play
from appliance.games.blackjack.screens.recount import recount
from appliance.model.saved import HOUSE
from appliance.panel.scene import Block, GameScene, Line
from appliance.panel.words import Prose
from appliance.table.betting import banner, bet_page, invitation, welcome
from appliance.table.game import ContestRounds, Screens, rules_page
from appliance.ui.page import Page
from appliance.ui.state import Stage, State

TITLE = "BLACKJACK"
STYLE = hand_in_play.Style()
HOW_TO_PLAY = (
    *first_round.BASICS,
    "Before each round, - and + set your bet, and DEAL deals.",
    "A win pays as much as the bet, and a blackjack more: see HOUSE RULES. "
    "Equal totals are a tie, and the bet comes back.",
    first_round.DOUBLING,
    "SPLIT (SPL) makes two cards of one value into two hands, with a bet on each.",
    "SURRENDER (SUR) gives up, for half of the bet back.",
    "Insurance is a side bet that the dealer's ace hides a blackjack. "
    "It is a poor one: DEAL says no.",
    *first_round.ADVICE,
)


def table(state: State, rules: Rules, round: Round | None) -> Page:
    footnotes = _footnotes(state, rules, round) if round else ()

    def noted(scene: GameScene) -> GameScene:
        return scene._replace(
            status=scene.status._replace(footnotes=scene.status.footnotes + footnotes)
        )

    if round and round.is_open:
        return hand_in_play.playing(STYLE, state, round, footnotes)
    if state.view.stage is Stage.WELCOME:
        return welcome(
            state, noted(banner(state, TITLE, round, partial(hand_in_play.finished, STYLE)))
        )
    title = f"BLACKJACK PAYS {odds_text(rules.blackjack_pays)}"
    empty, name = invitation(state, title, rules.min_bet), state.saved.table_choice.table
    named = () if name == HOUSE else (f"{name.upper()} TABLE",)
    scene: GameScene = empty._replace(status=empty.status._replace(footnotes=named))
    if round and state.view.stage is Stage.RESULT:
        scene = hand_in_play.finished(STYLE, state, round)
    elif round and rules.penetration:
        scene = scene._replace(status=scene.status._replace(tray=counting.tray(state, round)))
    ladder, unasked = counting.ladder(state, rules), counting.top_of_ramp(state, rules)
    return bet_page(state, noted(scene), ladder, partial(_deal, rules, round), unasked)


def _footnotes(state: State, rules: Rules, round: Round) -> tuple[Line, ...]:
    """The count, unless a shuffle is about to make it useless."""
    if round.is_open or not counting.is_spent(rules, round):
        return (counting.line(round),) if state.options.show_count else ()
    announced = state.view.stage is Stage.RESULT and _is_shuffle_due(rules, round)
    return ("Cut card: new shoe",) if announced else ()


def _is_shuffle_due(rules: Rules, round: Round) -> bool:
    return bool(rules.penetration) and counting.is_spent(rules, round)


def _deal(rules: Rules, last: Round | None, state: State, bet: int) -> State:
    deal = partial(hand_in_play.deal, STYLE, rules, last, bet=bet)
    is_quiz_round = state.purse.rounds % counting.QUIZ_EVERY == 0
    is_due = is_quiz_round or (last and _is_shuffle_due(rules, last))
    if last and is_due and state.options.ask_count and rules.penetration:
        return state.open(partial(counting.quiz, rules, last, bet, deal))
    return deal(state)


def explain(rules: Rules) -> list[Block]:
    rows = rules_page(SETTINGS, rules)
    if rules.hole_card is HoleCard.NONE:
        rows.append(
            Prose("The dealer's second card comes last. A blackjack then takes every stake.")
        )
    return rows


CONTEST: ContestRounds[Rules, Round] = ContestRounds(
    step=lambda rules: rules.min_bet,
    deal=partial(hand_in_play.deal_to, STYLE),
    finished=partial(hand_in_play.finished, STYLE),
    holdings=hand_in_play.holdings,
)
SCREENS: Screens[Rules, Round] = Screens(
    title=TITLE,
    how_to_play=HOW_TO_PLAY,
    table=table,
    explain=explain,
    recount=recount,
    guide=partial(first_round.guide, Rules()),
    summary=summary,
    contest=CONTEST,
    school=PAGES,
    milestones=AT_THE_CASINO,
)
