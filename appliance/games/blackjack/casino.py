"""The casino blackjack table: bet, play, result."""

from dataclasses import replace
from functools import partial

from appliance.games.blackjack.coach import jobs
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules, odds_text
from appliance.games.blackjack.rules.notable_hands import CASINO_MILESTONES
from appliance.games.blackjack.rules.round import Round
from appliance.games.blackjack.rules.settings import SETTINGS
from appliance.games.blackjack.rules.tables import summary
from appliance.games.blackjack.rules.wording import DEALER
from appliance.games.blackjack.school.pages import PAGES
from appliance.games.blackjack.screens import counting, first_round, hand_in_play, the_test
from appliance.games.blackjack.screens.felt import felt_print
from appliance.games.blackjack.screens.recount import recount
from appliance.model.purse import STARTING_BANK
from appliance.model.saved import HOUSE
from appliance.panel.scene import GameScene
from appliance.panel.scene_parts import Block, Line, Tray
from appliance.panel.words import Prose, Worded, worded
from appliance.table.betting import bet_page, empty_table_scene, welcome_page, welcome_scene
from appliance.table.game import ContestRounds, Screens, rules_page
from appliance.table.how_to_play import HowToPlay, paragraphs, pictured
from appliance.table.training import bet_lesson_notice
from appliance.ui.page import Page
from appliance.ui.state import Stage, State
from appliance.ui.widgets import read_then_deal

TITLE = "BLACKJACK"
STYLE = hand_in_play.Style()
HOW_TO_PLAY = HowToPlay(
    basics=first_round.BASICS,
    more=(
        *paragraphs(
            "Before each round, - and + set your bet.",
            "A win pays as much as you bet, and a blackjack pays more.",
        ),
        first_round.DOUBLING,
        pictured(
            "8S 8H",
            Prose(
                "SPLIT makes a pair into two hands, with a bet on each.",
                "SPL splits a pair. Each hand has a bet.",
            ),
        ),
        pictured(
            "TS 6D",
            Prose(
                "SURRENDER gives up the hand, and half of your bet comes back.",
                "SUR surrenders, for half your bet back.",
            ),
            caption="16",
        ),
        pictured("AC ??", "Insurance bets on a blackjack. Say no.", DEALER),
        *paragraphs("If the totals tie, your bet comes back."),
        *first_round.ADVICE,
    ),
)


def table_page(state: State, rules: Rules, round: Round | None) -> Page:
    """Return the page for the open round, the welcome banner or the next bet."""
    if round and (question := the_test.count_check_page(STYLE, state, round)):
        return question
    footnotes = _footnotes(state, rules, round) if round else ()

    def add_footnotes(scene: GameScene) -> GameScene:
        return scene._replace(
            status=scene.status._replace(footnotes=scene.status.footnotes + footnotes)
        )

    if round and round.is_open:
        return hand_in_play.open_round_page(STYLE, state, round, footnotes)
    if state.view.stage is Stage.WELCOME:
        greeting = welcome_scene(state, TITLE, round, partial(hand_in_play.result_scene, STYLE))
        return welcome_page(state, add_footnotes(greeting))
    # The colour screen has the odds printed on its felt, so only the others need them here.
    title = Worded(TITLE, (f"{TITLE} PAYS {odds_text(rules.blackjack_pays)}",))
    empty = empty_table_scene(state, title, rules.min_bet)
    empty = empty._replace(felt=felt_print(rules, state.house.title))
    table_name = state.saved.table_choice.table
    name_note = () if table_name == HOUSE else (f"{table_name.upper()} TABLE",)
    scene: GameScene = empty._replace(status=empty.status._replace(footnotes=name_note))
    if round and state.view.stage is Stage.RESULT:
        scene = hand_in_play.result_scene(STYLE, state, round)
    elif rules.penetration:
        tray = counting.discard_tray(state, round) if round else Tray(rules.decks, 0)
        scene = scene._replace(status=scene.status._replace(tray=tray))
    ladder = counting.bet_ladder(state, rules)
    top_bet = counting.top_of_ramp(state, rules)
    return bet_page(state, add_footnotes(scene), ladder, partial(_deal, rules, round), top_bet)


def _footnotes(state: State, rules: Rules, round: Round) -> tuple[Line, ...]:
    """Return the count as a footnote, unless a shuffle is about to make the count useless."""
    if round.is_open or not _will_shuffle(state, rules, round):
        return (counting.count_line(round),) if state.options.show_count else ()
    if not rules.penetration or state.view.stage is Stage.WELCOME:
        return ()
    return (worded("The next round has a new shoe", "Next: a new shoe"),)


def _will_shuffle(state: State, rules: Rules, last: Round) -> bool:
    return counting.is_spent(rules, last) or _is_uncounted(state)


def _is_uncounted(state: State) -> bool:
    return state.saved.game in state.saved.uncounted_shoes


def _deal(rules: Rules, last: Round | None, state: State, bet: int) -> State:
    """Deal the next round. A shoe that the player has not been counting is shuffled first."""
    if _is_uncounted(state):
        last = None
    if state.options.ask_count:
        return _deal_to_a_counter(rules, last, state, bet)
    return hand_in_play.deal(STYLE, rules, last, state, bet)


def _deal_to_a_counter(rules: Rules, last: Round | None, state: State, bet: int) -> State:
    """Judge the bet and deal the next round, first asking for the running count if that is due."""
    same_shoe = last if last and not counting.is_spent(rules, last) else None
    judged = counting.judge_bet(state, rules, same_shoe, bet)

    def deal(state: State) -> State:
        scored = state.session.after_scoring(lambda card: card.after_bet(judged))
        return hand_in_play.deal(STYLE, rules, last, replace(state, saved=scored), bet)

    # The test has its own moments for asking.
    has_quizzes = rules.penetration and not state.session.is_a_test
    is_due = not same_shoe or state.purse.rounds % counting.QUIZ_EVERY == 0
    if last and has_quizzes and is_due:
        moment = "Before the deal" if same_shoe else "Before the shuffle"
        verdict = counting.bet_verdict(judged, is_new_shoe=not same_shoe)
        return state.open(partial(counting.quiz_page, moment, last, verdict, deal))
    if state.session.corrects_bets and judged.bet != judged.right:
        return deal(state).open(read_then_deal(bet_lesson_notice(judged), State.back))
    return deal(state)


def explain(rules: Rules) -> list[Block]:
    """Return the rows of the HOUSE RULES page."""
    rows = rules_page(SETTINGS, rules)
    if rules.hole_card is HoleCard.NONE:
        rows.append(
            Prose("The dealer's second card comes last. A blackjack then takes every stake.")
        )
    return rows


CONTEST: ContestRounds[Rules, Round] = ContestRounds(
    step=lambda rules: rules.min_bet,
    deal=partial(hand_in_play.deal_to, STYLE),
    finished=partial(hand_in_play.result_scene, STYLE),
    holdings=hand_in_play.holdings,
    price_ramp=jobs.price_ramp,
)
SCREENS: Screens[Rules, Round] = Screens(
    title=TITLE,
    how_to_play=HOW_TO_PLAY,
    table=table_page,
    explain=explain,
    recount=recount,
    guide=partial(first_round.guide_page, Rules(), STARTING_BANK),
    summary=summary,
    contest=CONTEST,
    school=PAGES,
    milestones=CASINO_MILESTONES,
)
