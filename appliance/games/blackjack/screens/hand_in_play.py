"""Playing a round of any blackjack game at the panel: the deal, the keys and each move."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from appliance.cards.shoe import Shoe
from appliance.games.blackjack.coach import jobs
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.rules import engine, payouts
from appliance.games.blackjack.rules.hands import NATURALS, total
from appliance.games.blackjack.rules.house_rules import HoleCard, Rules
from appliance.games.blackjack.rules.notable_hands import notable_hands
from appliance.games.blackjack.rules.round import Move, Phase, Round
from appliance.games.blackjack.rules.wording import DEALER, MOVES
from appliance.games.blackjack.screens import computer_seats, counting
from appliance.games.blackjack.screens.recount import LOST_TIE, SPLIT_21, TAKES_ALL, ending
from appliance.games.blackjack.screens.scene import Occupant, Table, even_word, insurance_lines
from appliance.model.book import NotableHand
from appliance.model.job import NoReply, job
from appliance.model.purse import CAP, half
from appliance.model.question import ranked
from appliance.panel.keys import Key
from appliance.panel.scene import Holding, Line, Money, Seats, Status, plainly
from appliance.panel.words import Amount, Text, figure, in_full, naming_keys, part_amount, worded
from appliance.table import cashier, training
from appliance.table.hints import Advice, headed, hinted_page
from appliance.table.milestones import with_notable_hands
from appliance.table.rounds import SeatResult, Size, continue_round, finish_round, size_for
from appliance.table.shuffling import shuffling
from appliance.ui.page import Choice, Page
from appliance.ui.replay import ReplayStep
from appliance.ui.state import Stage, State


class Style(NamedTuple):
    """How one game's table differs to the eye."""

    plain_backs: bool = False


def playing(style: Style, state: State, round: Round, footnotes: tuple[Line, ...] = ()) -> Page:
    """An open round."""
    if state.view.pause:
        return _paused(style, state, round)
    decision, insuring = Decision.of(round, state.purse.balance), round.phase is Phase.INSURANCE
    keys = {
        MOVES[move].key: Choice(
            MOVES[move].legend,
            partial(_play, style, state, round, move),
            word="" if insuring else MOVES[move].word,
        )
        for move in decision.moves
    }
    # With no hole card the insurance stays on the table until the end.
    is_insured = round.insurance and round.rules.hole_card is HoleCard.NONE
    remarks = (f"Insured for {figure(round.insurance)}",) if is_insured else ()
    scene = _table(style, state, round, Status(_money(state, round), remarks, footnotes)).scene()
    if insuring:
        price = figure(half(round.bet))
        asking = scene.status.money._replace(word=f"INSURE {price}?", amount=None)
        prompt = worded(f"Insure for {price}? DEAL says no", "DEAL: NO")
        scene = scene._replace(status=scene.status._replace(money=asking), prompt=prompt)

    def advise(values: Mapping[Move, float], place: int) -> Advice:
        ranking = ranked(values)
        key, legend, word, _ = MOVES[ranking[place]]
        if not place:
            word = legend if insuring else word
            hint = naming_keys(f"HINT: {word}", f"HINT: {word}, KEY {key}", f"HINT: {word} ({key})")
            if key is Key.DEAL:
                hint = worded("HINT: NO, PRESS DEAL")
            hinted = headed(scene, hint)
            asks = job(jobs.fine_point, decision, state.session.training)
            point = state.ask(asks)
            if point and not isinstance(point, NoReply):
                hinted = hinted._replace(status=hinted.status._replace(footnotes=(point,)))
            return Advice(hinted, {key}, asks)
        worse = part_amount((values[ranking[0]] - values[ranking[place]]) * round.bet)
        cost = f"{worse} {state.session.unit}"
        brief = f"{legend} {cost}"
        full = f"{word} DOES {cost} WORSE"
        return Advice(headed(scene, worded(full, f"{brief} WORSE", f"{brief} LESS", brief)), ())

    return hinted_page(state, scene, keys, decision, advise)


def _about_the_insurance(state: State, round: Round) -> Text:
    if round.phase is not Phase.INSURANCE and round.rules.hole_card is not HoleCard.NONE:
        return worded("No blackjack: the insurance is lost", "Insurance lost")
    if state.session.is_shared:  # it may be someone else's turn by now
        return worded("The insurance is placed", "Insurance placed")
    return f"Insured for {figure(round.insurance)}"


def _paused(style: Style, state: State, round: Round) -> Page:
    """The hand waits for DEAL, since the last key would now split it, or play it for another."""
    status = Status(_money(state, round), remarks=(state.view.pause,))
    scene = _table(style, state, round, status).scene()
    onward = Choice("GO ON", lambda: state.home(Stage.RESULT))
    return Page(scene._replace(prompt="Press DEAL"), {Key.DEAL: onward})


def finished(style: Style, state: State, round: Round) -> Seats:
    """Show a round that has been paid. Where several people played, name whose each reason is."""
    seats = cashier.seats_with_money(state)
    if len(seats) == 1:
        return _table(style, state, round, _explained(state, round)).scene()
    reasons = []
    for name, seat in zip(state.session.names, round.seats, strict=True):
        status = _explained(state, seat)
        reasons += [
            f"{in_full(name)}: {plainly(line)}" for line in (*status.remarks, *status.footnotes)
        ]
    paid = Money("PAID OUT", sum(map(payouts.payout, round.seats)))
    return _table(style, state, round, Status(paid, tuple(reasons))).scene()


def _explained(state: State, seat: Round) -> Status:
    """Return one seat's result, with a reason for anything that the cards alone do not explain."""
    status = cashier.result(state, seat.turn, payouts.net(seat), even_word(seat))
    first_hand, has_split = seat.hands[0], len(seat.hands) > 1
    remarks = list(insurance_lines(seat))
    footnotes: list[Text] = []
    if total(first_hand.cards) == total(seat.dealer) <= seat.rules.dealer_wins_ties_to:
        remarks.append(LOST_TIE)
    came_late = seat.rules.hole_card is HoleCard.NONE and engine.dealer_has_natural(seat)
    if came_late and not engine.player_has_natural(seat):
        remarks.append(TAKES_ALL)
    if first_hand.stake > seat.bet and not has_split:
        footnotes.append(f"Doubled to {first_hand.stake}")
    if has_split and any(hand.cards in NATURALS for hand in seat.hands):
        footnotes.append(SPLIT_21)
    return Status(status.money, (*remarks, *status.remarks), tuple(footnotes))


def deal(style: Style, rules: Rules, last: Round | None, state: State, bet: int) -> State:
    return deal_to(style, rules, last, state, [bet])


def deal_to(
    style: Style, rules: Rules, last: Round | None, state: State, bets: Sequence[int]
) -> State:
    """Takes a bet for each person. Any seats that the cabinet plays come before theirs."""
    seats: list[tuple[int, Amount]] = [(rules.min_bet, CAP)] * state.session.computer_seats
    seats += [(bet, state.session.at(at).purse.balance - bet) for at, bet in enumerate(bets)]
    (bet, spare), shoe = seats[0], last.shoe if last else Shoe()
    state, round = shuffling(state, partial(engine.deal, rules, bet, spare, shoe, others=seats[1:]))
    return _commit(style, state, round, Table.dealing)


def _play(style: Style, state: State, before: Round, move: Move) -> State:
    spare = state.purse.balance
    state = training.submit(state, Decision.of(before, spare), move, before.bet)
    state, round = shuffling(state, partial(engine.play, before, move, spare))
    moved = _commit(style, state, round, lambda table: table.moving(before))
    if not moved.saved.in_round or MOVES[move].key is Key.DEAL:
        return moved
    if move is Move.INSURE:
        return moved.with_view(pause=_about_the_insurance(moved, round))
    if moved.session.who != state.session.who:
        return moved.with_view(pause=f"{in_full(moved.session.owner)}'s go")
    return moved


def _commit(
    style: Style, state: State, moved: Round, first: Callable[[Table], Iterable[ReplayStep]]
) -> State:
    """The cabinet plays its own seats at once, so the saved round always waits on a person."""
    seats, chart = state.session.computer_seats, state.session.computer_chart
    state, later = shuffling(state, partial(computer_seats.play_their_hands, moved, seats, chart))
    round = later[-1] if later else moved
    state = cashier.record_move(state, round)
    table = _table(style, state, round, Status(_money(state, round)))
    if tray := table.status.tray:  # while the cards are coming, the money keeps its row
        table = table._replace(status=table.status._replace(tray=tray._replace(decks_left=None)))
    steps = list(first(table._replace(round=moved)))
    for before, after in pairwise([moved, *later]):
        steps += table._replace(round=after).moving(before)
    if round.is_open:
        return continue_round(state, steps)
    steps += table.showdown()
    return finish_round(
        with_notable_hands(state, _notable_hands(round)), ending, steps, partial(_result_at, table)
    )


def _result_at(unpaid: Table, paid: State, at: int) -> SeatResult:
    """People are paid in turn, so those in later seats still show their old chips."""
    seat = unpaid.round.at(at)
    occupants = [*_occupants(paid, unpaid.round)[: at + 1], *unpaid.occupants[at + 1 :]]
    status = _explained(paid, seat)
    if occupants and occupants[at].money:
        occupants[at] = occupants[at]._replace(money=status.money)
    table = unpaid._replace(status=status._replace(tray=unpaid.status.tray), occupants=occupants)
    net = cashier.credited(paid, at, payouts.net(seat))
    return SeatResult(table.paid(at + 1, at), net, _size(seat))


def _notable_hands(round: Round) -> list[NotableHand]:
    return list(notable_hands(ending(round), round.bet))


def _size(round: Round) -> Size:
    return size_for(
        _notable_hands(round), Size.NATURAL if engine.player_has_natural(round) else Size.WIN
    )


def _table(style: Style, state: State, round: Round, status: Status) -> Table:
    tray = counting.tray(state, round) if round.rules.penetration else None
    return Table(round, status._replace(tray=tray), style.plain_backs, _occupants(state, round))


def _occupants(state: State, round: Round) -> list[Occupant]:
    occupants = [Occupant(name) for name in state.session.names]
    for at, seat in enumerate(round.seats if state.session.is_shared else ()):
        money = cashier.money_at(state, at, "BET", seat.staked - seat.insurance)
        occupants[at] = Occupant(money.purse, figure(money.balance), money)
    return occupants


def _money(state: State, round: Round) -> Money:
    if state.session.is_shared:
        return Money("AT STAKE", sum(seat.staked for seat in round.seats))
    return cashier.money(state, "BET", round.staked - round.insurance)


def holdings(round: Round, names: Sequence[Text]) -> list[Holding]:
    """Everyone's hands, as the table shows them."""
    scene = Table(round, Status(Money("", 0)), occupants=[*map(Occupant, names)]).scene()
    hands = [(place.name, hand) for place in scene.places for hand in place.hands]
    return [
        Holding(name, hand.cards, hand.caption) for name, hand in [(DEALER, scene.dealer), *hands]
    ]
