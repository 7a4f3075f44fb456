"""The table between rounds: a game's welcome, and choosing a bet."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from appliance.model.saved import Round
from appliance.panel.frame import Sound
from appliance.panel.keys import Key
from appliance.panel.scene import EmptyTable, GameScene, Welcome
from appliance.panel.scene_parts import Status
from appliance.panel.words import Amount, Prose, Text, figure_with_sign, worded
from appliance.table import cashier
from appliance.table.big_bet import SMALL_BET, deal_or_ask
from appliance.ui.page import Choice, Page, Trigger, go_on
from appliance.ui.picker import Picker
from appliance.ui.state import Stage, State

PRESS_DEAL = "Press DEAL"

RoundT = TypeVar("RoundT", bound=Round)


def bet_picker(state: State, ladder: Sequence[int]) -> Picker[int] | None:
    """Return the bet picker for the player at the table, or None if they can afford no bet."""
    return picker_of_bets(state, ladder, state.purse.balance, state.session.last_bet)


def picker_of_bets(
    state: State, ladder: Sequence[int], balance: Amount, last: int
) -> Picker[int] | None:
    """Return a picker of the bets that the balance covers, or None if it covers none.

    The picker starts on the bet that was dialled or last played, lowered to fit the balance.
    """
    covered = ladder[: bisect_right(ladder, balance)]
    if not covered:
        return None
    bet = covered[max(0, bisect_right(covered, state.view.bet or last) - 1)]
    return Picker(covered, bet, lambda to: replace(state.with_view(bet=to), sound=Sound.BET))


def deal_key(
    state: State,
    picker: Picker[int],
    deal: Callable[[State, int], State],
    unasked: int = SMALL_BET,
) -> Choice:
    """Return the choice that deals, and that asks first about a bet far above the last.

    Before the first round, the smallest bet stands in for the last bet.
    """
    bet = picker.value
    last = state.session.last_bet or picker.values[0]
    return Choice(
        "DEAL", lambda: deal_or_ask(state, bet, last, lambda state: deal(state, bet), unasked)
    )


def bet_keys(picker: Picker[int], deal: Choice) -> dict[Key, Choice]:
    """Return the keys that lower the bet, raise it and deal."""
    keys = picker.keys({Key.THREE: ("-", -1)})
    return keys | picker.keys({Key.FOUR: ("+", 1)}, Trigger.SLOW_REPEAT) | {Key.DEAL: deal}


def empty_table_scene(
    state: State, title: Text, smallest_bet: int, bet: int | None = None
) -> EmptyTable:
    """Return the scene of the table before a first deal."""
    words = _why_no_bet(state, smallest_bet) or worded(
        "Set your bet, and press DEAL", "Set bet, press DEAL"
    )
    return EmptyTable(
        title, words, Status(cashier.money(state, "BET" if bet else "", bet), next_bet=bet or 0)
    )


def bet_page(
    state: State,
    scene: GameScene,
    ladder: Sequence[int],
    deal: Callable[[State, int], State],
    unasked: int = SMALL_BET,
) -> Page:
    """Return a game's own scene with the keys for betting, or else for a fresh start.

    A large rise is asked about, unless the bet is no more than `unasked`.
    """
    picker = bet_picker(state, ladder)
    if picker is None:
        fresh_start = Choice("FRESH START", lambda: cashier.fresh_start(state))
        scene = scene._replace(prompt=f"DEAL: new {state.setup.currency.start} coins")
        notes = () if isinstance(scene, EmptyTable) else (_why_no_bet(state, ladder[0]),)
        return Page(scene, {Key.DEAL: fresh_start}, notes=notes)
    bet = picker.value
    keys = bet_keys(picker, deal_key(state, picker, deal, unasked))
    keys |= picker.to_the_first(Key.FIVE, "MIN")
    status = scene.status._replace(next_bet=bet)
    return Page(scene._replace(status=status, prompt=worded(f"BET {bet}", f"BET{bet}")), keys)


def _why_no_bet(state: State, smallest_bet: int) -> str:
    """Return why the player cannot bet, or an empty string if they can."""
    if not state.purse.balance:
        return f"Out of {state.setup.currency.unit.lower()}"
    return f"Smallest bet is {smallest_bet}" if state.purse.balance < smallest_bet else ""


def welcome_scene(
    state: State, title: str, round: RoundT | None, finished: Callable[[State, RoundT], GameScene]
) -> GameScene:
    """Return a welcome with the game's title, or else the player's last round.

    The last round is shown in case a power cut hid its end.
    """
    saved = state.saved
    own_rounds = saved.player.last_rounds if saved.game in saved.player.bets else ()
    nets = [played.net for played in own_rounds if played.game == saved.game]
    money = cashier.money(state, f"LAST {figure_with_sign(nets[-1])}" if nets else "")
    greeting = state.house.title or ""
    if (
        round
        and own_rounds
        and own_rounds[-1].game == saved.game
        and saved.last_player == saved.player.id
    ):
        scene = finished(state, round)
        footnotes = scene.status.footnotes + ((Prose(greeting),) if greeting else ())
        status = scene.status._replace(money=money, footnotes=footnotes)
        return scene._replace(status=status, prompt=PRESS_DEAL)
    return Welcome(title, Status(money), PRESS_DEAL, greeting)


def welcome_page(state: State, scene: GameScene) -> Page:
    """Return the page that shows a scene until DEAL goes on to the bet."""
    return Page(scene, {Key.DEAL: go_on("START", lambda: state.home(Stage.BET))})
