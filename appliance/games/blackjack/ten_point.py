"""Ten-point blackjack: a game starts at a banner with ten points, and ends when you quit."""

from functools import partial

from appliance.games.blackjack.rules.house_rules import TEN_POINT, Rules
from appliance.games.blackjack.rules.notable_hands import COMMON_MILESTONES
from appliance.games.blackjack.rules.round import Round
from appliance.games.blackjack.screens import first_round, hand_in_play
from appliance.games.blackjack.screens.felt import felt_print
from appliance.games.blackjack.screens.recount import recount
from appliance.model.purse import CAP, Currency
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.scene import GameScene
from appliance.panel.words import Prose, worded
from appliance.table import cashier
from appliance.table.betting import bet_picker, deal_key, empty_table_scene, welcome_scene
from appliance.table.game import Screens
from appliance.table.how_to_play import HowToPlay, paragraphs
from appliance.ui.page import Choice, Page, go_on
from appliance.ui.state import Stage, State
from appliance.ui.widgets import confirm_page

TITLE = "TEN-POINT"
POINTS = Currency("ten-point", "POINTS", 10)
HOW_TO_PLAY = HowToPlay(
    basics=first_round.BASICS,
    more=(
        *paragraphs(
            "You have 10 points. The - and + keys set how many to bet.",
            "A win pays as much as you bet. A tie costs nothing.",
        ),
        first_round.DOUBLING,
        *paragraphs("NEW starts again with 10 points. QUIT ends the game."),
        *first_round.ADVICE,
    ),
)
HOUSE_RULES = (
    "One deck, shuffled for every round. Wins pay 1:1.",
    "Your blackjack wins at once. Equal totals tie.",
    "The dealer does not peek, and stands on every 17.",
    "No split, insurance or surrender.",
)
STYLE = hand_in_play.Style()
STEPS = {key: (f"{step:+}", step) for key, step in zip(SOFT_KEYS, (-10, -1, 1, 10), strict=False)}


def table_page(state: State, rules: Rules, round: Round | None) -> Page:
    """Return the page for the open round, its result, the banner or the next bet."""
    if round and round.is_open:
        return hand_in_play.open_round_page(STYLE, state, round)
    new_game = _end_game_choice(state, "NEW", "Start a new game?", Stage.BET)
    if round and state.view.stage is Stage.RESULT:
        keys = {
            Key.FOUR: new_game,
            Key.FIVE: _end_game_choice(state, "QUIT", "Quit this game?", Stage.WELCOME),
        }
        scene: GameScene = hand_in_play.result_scene(STYLE, state, round)
        if not state.purse.balance:
            return Page(scene, keys | {Key.DEAL: new_game}, notes=("Out of points",))
        onward = go_on("NEXT", lambda: state.home(Stage.BET))
        return Page(scene, keys | {Key.ONE: onward, Key.DEAL: onward})
    picker = bet_picker(state, range(1, CAP + 1))
    if state.view.stage is Stage.WELCOME or picker is None:
        scene = welcome_scene(state, TITLE, round, partial(hand_in_play.result_scene, STYLE))
        return _banner_page(state, scene, new_game)
    keys = picker.keys(STEPS) | picker.to_the_last(Key.FIVE, "ALL")
    keys[Key.DEAL] = deal_key(state, picker, partial(hand_in_play.deal, STYLE, rules, round))
    empty = empty_table_scene(state, TITLE, 1, picker.value)
    return Page(empty._replace(felt=felt_print(rules, state.house.title)), keys)


def _banner_page(state: State, scene: GameScene, new_game: Choice) -> Page:
    """Return the opening page, which can resume a game that a power cut interrupted."""
    if not _has_points_to_lose(state):
        keys = {Key.ONE: new_game._replace(label="NEW GAME"), Key.DEAL: new_game}
        return Page(scene._replace(prompt="Press DEAL"), keys)
    onward = go_on("PLAY", lambda: state.home(Stage.BET))
    return Page(scene._replace(prompt=""), {Key.ONE: onward, Key.DEAL: onward, Key.FOUR: new_game})


def _has_points_to_lose(state: State) -> bool:
    return state.purse.balance not in (0, state.setup.currency.start)


def _end_game_choice(state: State, label: str, question: str, stage: Stage) -> Choice:
    """Return a choice that ends this game, and asks first if that would throw points away."""

    def end(state: State) -> State:
        saved = cashier.refill(state).saved
        bets = {game: bet for game, bet in saved.player.bets.items() if game != saved.game}
        return state.save(saved.with_player(bets=bets)).home(stage)

    def warning_page(state: State) -> Page:
        return confirm_page(
            state, question, [f"Points lost: {state.purse.balance}"], lambda: end(state)
        )

    return Choice(
        label, lambda: state.open(warning_page) if _has_points_to_lose(state) else end(state)
    )


SCREENS: Screens[Rules, Round] = Screens(
    title=TITLE,
    about=worded("Simple blackjack: make 10 points grow", "21, from 10 points"),
    how_to_play=HOW_TO_PLAY,
    table=table_page,
    explain=lambda _: [*map(Prose, HOUSE_RULES)],
    recount=recount,
    guide=partial(first_round.guide_page, TEN_POINT, POINTS.start),
    milestones=COMMON_MILESTONES,
)
