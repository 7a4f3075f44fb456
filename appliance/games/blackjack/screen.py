"""Playing a round of any blackjack game at the panel: the deal, the keys, each move's commit."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from appliance.cards.shoe import Shoe
from appliance.coach import questions
from appliance.games.blackjack import engine as blackjack
from appliance.games.blackjack import scene
from appliance.games.blackjack.engine import Move, Phase, Round
from appliance.games.blackjack.rules import Rules
from appliance.model.saved import Saved
from appliance.panel.keys import Key
from appliance.panel.text import CARD_BACK
from appliance.table import cashier, hints, training, win
from appliance.table.shuffling import shuffling
from appliance.ui.replay import Still, replay
from appliance.ui.state import Choice, Page, Stage, State

KEYS = {
    Move.HIT: (Key.ONE, "HIT"),
    Move.STAND: (Key.TWO, "STD"),
    Move.DOUBLE: (Key.THREE, "DBL"),
    Move.SPLIT: (Key.FOUR, "SPL"),
    Move.SURRENDER: (Key.FIVE, "SUR"),
    Move.INSURE: (Key.FOUR, "YES"),
    Move.DECLINE: (Key.FIVE, "NO"),
}
BASICS = (
    "Get nearer 21 than the dealer, without going over.",
    "T J Q K count 10. An ace is 11, or 1 if 11 would bust.",
    "HIT: take a card.",
    "STD: stand on what you have.",
)


def result_lines(state: State, round: Round, tie: str = "PUSH") -> tuple[str, ...]:
    """What a finished round came to, for a row to show in turn."""
    even = tie if len(round.hands) == 1 and not round.insurance else "EVEN"
    return (*scene.insurance_lines(round), *cashier.result_lines(state.saved, even))


class Style(NamedTuple):
    """How one game's table differs to the eye."""

    back: str = CARD_BACK
    stand: str = KEYS[Move.STAND][1]
    verdict: Callable[[State, Round], tuple[str, ...]] = result_lines


def round_of(state: State) -> Round | None:
    """The current game's open or last round."""
    return state.saved.tables.get(state.saved.game)


def page(style: Style, state: State, round: Round) -> Page:
    """An open round, waiting for the player."""
    keys = {}
    for move in blackjack.legal_moves(round, state.saved.purse.balance):
        key, label = KEYS[move]
        label = style.stand if move is Move.STAND else label
        keys[key] = Choice(label, partial(_play, style, state, round, move))
    insuring = round.phase is Phase.INSURANCE
    money = f"INSURE FOR {round.bet // 2}?" if insuring else _money(state.saved, round)
    rows = [scene.hidden_row(round, style.back), scene.hand_row(round, round.active), money, ""]
    table = Page(rows, keys, told=[*scene.told(round), money])
    position = questions.Hand.of(round, state.saved.purse.balance)
    return hints.for_hand(state, table, position, {move: key for move, (key, _) in KEYS.items()})


def deal(style: Style, rules: Rules, state: State, bet: int) -> State:
    last, spare = round_of(state), state.saved.purse.balance - bet
    dealer = partial(blackjack.deal, rules, bet, spare, last.shoe if last else Shoe())
    state, round = shuffling(state, dealer)
    saved = cashier.stake(state.saved, bet)
    stills = scene.dealing(round, style.back, _money(saved, round))
    return _commit(style, state, saved, round, stills)


def _play(style: Style, state: State, before: Round, move: Move) -> State:
    spare = state.saved.purse.balance
    state = training.submit(state, questions.Hand.of(before, spare), move, before.bet)
    state, round = shuffling(state, partial(blackjack.play, before, move, spare))
    saved = cashier.stake(state.saved, round.staked - before.staked)
    stills = scene.moving(before, round, style.back, _money(saved, round))
    return _commit(style, state, saved, round, stills)


def _commit(
    style: Style, state: State, saved: Saved, round: Round, stills: Iterable[Still]
) -> State:
    """One save holds the whole move, the dealer's draw and the payout included."""
    saved = replace(saved, tables={**saved.tables, saved.game: round})
    if round.is_open:
        return replay(state.save(saved).home(Stage.RESULT), list(stills))
    cards = {"dealer": round.dealer} | {
        f"player {number}" if number > 1 else "player": hand.cards
        for number, hand in enumerate(round.hands, 1)
    }
    paid = cashier.settle(
        saved, cards, round.moves, round.bet, round.staked, blackjack.payout(round)
    )
    state = state.save(paid).home(Stage.RESULT)
    result = win.result(
        paid,
        lambda money: [*scene.finished_rows(round), money, ""],
        style.verdict(state, round)[-1],
        win.Size.NATURAL if blackjack.player_has_natural(round) else win.Size.WIN,
    )
    return replay(state, [*stills, *scene.showdown(round, _money(saved, round)), *result])


def _money(saved: Saved, round: Round) -> str:
    return cashier.money_row(f"BET {round.staked - round.insurance}", saved)
