"""Jacks or Better at the panel: each soft key holds the card above it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from appliance.cards.deck import DECK, Cards, rank, spell
from appliance.coach.questions import Deal
from appliance.games.poker import engine as poker
from appliance.games.poker.engine import HAND, Round, Score
from appliance.panel.frame import Sound
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.panel.text import CARD_BACK, centre, faces, spread
from appliance.table import cashier, hints, training, welcome, win
from appliance.table.betting import bet_page
from appliance.table.shuffling import shuffling
from appliance.ui.replay import CARD, Still, replay
from appliance.ui.state import Choice, Page, Row, Stage, State, Touch

TITLE = "POKER"
HOW_TO_PLAY = (
    "Bet 1 to 5 coins and press DEAL for five cards.",
    "Press the key under each card that you want to hold.",
    "DEAL replaces the rest, just once.",
    "A pair of jacks or better pays: see the PAY TABLE.",
)


def table(state: State) -> Page:
    saved, round = state.saved, state.saved.poker
    if round and round.is_open:
        return _holding(state, round)
    if state.stage is Stage.WELCOME:
        return welcome.welcome(state, TITLE)
    rows: list[Row]
    if round and state.stage is Stage.RESULT:
        rows = [_result(state), name(round.hand), _under_keys(faces(round.hand))]
        told = [f"You: {spell(round.hand)}, {name(round.hand)}", *_result(state)]
        return replace(bet_page(state, rows, poker.BETS, _deal, told), spare_row=0)
    rows = [centre("JACKS OR BETTER"), cashier.invitation(saved, 1), cashier.money_row("", saved)]
    return bet_page(state, rows, poker.BETS, _deal)


def pay_table(state: State) -> list[str]:
    """The open round's, if the settings have changed since it was dealt."""
    round = state.saved.poker
    pays = (round.pay_table if round and round.is_open else state.house.pay_table).pays
    lines = [spread(_title(score), str(pays(score))) for score in reversed(Score) if score]
    return [*lines, "Each is paid for every coin bet."]


def name(hand: Cards) -> str:
    """What a hand is worth, or why it is worth nothing."""
    if score := poker.score(hand):
        return _title(score)
    return "PAIR BELOW JACKS" if len(set(map(rank, hand))) < HAND else "NO PAIR"


def _title(score: Score) -> str:
    return score.name.replace("_", " ")


def _under_keys(cells: Sequence[str]) -> str:
    return "".join(cell.ljust(4) for cell in cells)


def _result(state: State) -> tuple[str, ...]:
    return cashier.result_lines(state.saved, "BET BACK")


def _holding(state: State, round: Round) -> Page:
    keys = {
        key: Choice("HLD" if held else "-", partial(_toggle, state, round, at), Touch.TOGGLE)
        for at, (key, held) in enumerate(zip(SOFT_KEYS, round.held, strict=True))
    }
    keys[Key.DEAL] = Choice("DRAW", lambda: _draw(state, round))
    money, so_far = cashier.money_row(f"BET {round.bet}", state.saved), name(round.hand)
    advice = so_far if any(round.held) else (so_far, "HOLD SOME, THEN DEAL")
    told = [f"You: {spell(round.hand)}, {so_far}", f"Held: {spell(_held(round)) or 'none'}", money]
    rows = [money, advice, _under_keys(faces(round.hand)), ""]
    return hints.for_deal(state, Page(rows, keys, told=told, spare_row=0), round)


def _held(round: Round) -> Cards:
    return poker.kept(round.dealt, poker.hold_of(round))


def _deal(state: State, bet: int) -> State:
    gathered = state.saved.poker.deck if state.saved.poker else DECK
    state, round = shuffling(state, partial(poker.deal, state.house.pay_table, bet, gathered))
    saved = replace(cashier.stake(state.saved, bet), poker=round)
    stills = _turning(round, cashier.money_row(f"BET {bet}", saved))
    return replay(state.save(saved).home(Stage.RESULT), list(stills))


def _toggle(state: State, round: Round, position: int) -> State:
    return state.save(replace(state.saved, poker=poker.toggle(round, position)))


def _draw(state: State, round: Round) -> State:
    position = Deal(round.pay_table, round.dealt)
    state = training.submit(state, position, poker.hold_of(round), round.bet)
    round = poker.draw(round)
    money = cashier.money_row(f"BET {round.bet}", state.saved)
    cards = {"dealt": round.dealt, "player": round.hand}
    moves = [f"hold {spell(_held(round)) or 'nothing'}"]
    saved = replace(state.saved, poker=round)
    saved = cashier.settle(saved, cards, moves, round.bet, round.staked, poker.payout(round))
    state = state.save(saved).home(Stage.RESULT)
    result = win.result(
        saved,
        lambda line: [line, name(round.hand), _under_keys(faces(round.hand)), ""],
        _result(state)[-1],
        win.Size.ROYAL if poker.score(round.hand) is Score.ROYAL_FLUSH else win.Size.WIN,
    )
    return replay(state, [*_turning(round, money), *result])


def _turning(round: Round, money: str) -> Iterator[Still]:
    """The cards that are not held, face down and then turned from the left."""
    for next_up in (at for at in range(HAND) if not round.held[at]):
        cells = [
            face if at < next_up or round.held[at] else CARD_BACK * 2
            for at, face in enumerate(faces(round.hand))
        ]
        yield Still([money, "", _under_keys(cells), ""], CARD / 2, Sound.DEAL)
