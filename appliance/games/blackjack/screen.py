"""Playing a round of any blackjack game at the panel: the deal, the keys and each move."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from appliance.cards.shoe import Shoe
from appliance.games.blackjack import engine
from appliance.games.blackjack.advice import Decision
from appliance.games.blackjack.engine import Move, Phase, Round
from appliance.games.blackjack.moves import MOVES
from appliance.games.blackjack.rules import Rules
from appliance.games.blackjack.scene import Table, insurance_lines
from appliance.model.question import ranked
from appliance.panel.scene import Money, Seats, Status, Text
from appliance.panel.text import CARD_BACK, padded, spread
from appliance.table import cashier, training
from appliance.table.cashier import Ending
from appliance.table.hints import Advice, headed, hinted_page
from appliance.table.rounds import continue_round, finish_round
from appliance.table.shuffling import shuffling
from appliance.table.win import Size
from appliance.ui.page import Choice, Page
from appliance.ui.replay import Still
from appliance.ui.state import State

BASICS = (
    "Get nearer 21 than the dealer, without going over.",
    "T J Q K count 10. An ace is 11, or 1 if 11 would bust.",
    "HIT: take a card.",
    "STD: stand on what you have.",
)


def result_status(state: State, round: Round, tie: str = "PUSH") -> Status:
    """What a finished round came to."""
    status = cashier.result(state, tie if len(round.hands) == 1 and not round.insurance else "EVEN")
    return status._replace(remarks=(*insurance_lines(round), *status.remarks))


class Style(NamedTuple):
    """How one game's table differs to the eye."""

    back: str = CARD_BACK
    stand: str = MOVES[Move.STAND].legend
    result: Callable[[State, Round], Status] = result_status


def playing(style: Style, state: State, round: Round, footnotes: tuple[str, ...] = ()) -> Page:
    """An open round. HINT names the best move, and pressed again shows what each is worth."""
    decision = Decision.of(round, state.purse.balance)
    legends = {
        move: style.stand if move is Move.STAND else MOVES[move].legend for move in decision.moves
    }
    keys = {
        MOVES[move].key: Choice(legend, partial(_play, style, state, round, move))
        for move, legend in legends.items()
    }
    offer = f"INSURE FOR {round.bet // 2}?" if round.phase is Phase.INSURANCE else ""
    status = Status(_money(state, round), footnotes=() if state.hint else footnotes, headline=offer)
    scene = Table(round, status, style.back).scene()

    def advise(values: Mapping[Move, float], presses: int) -> Advice:
        best = MOVES[ranked(values)[0]]
        if presses == 1:
            return Advice(headed(scene, f"HINT: {best.word}"), {best.key})
        cells = [f"{legend:3} {_worth(values[move])}" for move, legend in legends.items()]
        return Advice(Text([spread(*padded(cells[at:], 2)) for at in (0, 2, 4)]), {best.key})

    return hinted_page(state, scene, keys, decision, advise, depth=2)


def finished(style: Style, state: State, round: Round) -> Seats:
    return Table(round, style.result(state, round), style.back).scene()


def deal(style: Style, rules: Rules, last: Round | None, state: State, bet: int) -> State:
    shoe, spare = last.shoe if last else Shoe(), state.purse.balance - bet
    state, round = shuffling(state, partial(engine.deal, rules, bet, spare, shoe))
    return _commit(style, state, round, Table.dealing)


def _play(style: Style, state: State, before: Round, move: Move) -> State:
    spare = state.purse.balance
    state = training.submit(state, Decision.of(before, spare), move, before.bet)
    state, round = shuffling(state, partial(engine.play, before, move, spare))
    return _commit(style, state, round, lambda table: table.moving(before))


def _commit(
    style: Style, state: State, round: Round, stills: Callable[[Table], Iterable[Still]]
) -> State:
    state = cashier.put_down(state, round)
    table = Table(round, Status(_money(state, round)), style.back)
    if round.is_open:
        return continue_round(state, stills(table))
    cards = {"dealer": round.dealer} | {
        f"player {number}" if number > 1 else "player": hand.cards
        for number, hand in enumerate(round.hands, 1)
    }
    return finish_round(
        state,
        Ending(cards, round.moves, engine.payout(round)),
        [*stills(table), *table.showdown()],
        lambda paid: finished(style, paid, round),
        Size.NATURAL if engine.player_has_natural(round) else Size.WIN,
    )


def _money(state: State, round: Round) -> Money:
    return cashier.money(state, f"BET {round.staked - round.insurance}")


def _worth(value: float) -> str:
    """Five columns: -.535 or +1.07."""
    text = f"{value:+.3f}"
    return text[0] + text[2:] if text[1] == "0" else f"{value:+.2f}"
