"""Playing a round of any blackjack game at the panel: the deal, the keys and each move."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from appliance.cards.deck import DECK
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
from appliance.games.blackjack.screens.scene import (
    Occupant,
    Table,
    break_even_word,
    insurance_lines,
)
from appliance.model.book import NotableHand
from appliance.model.job import NoReply, job
from appliance.model.purse import CAP, half
from appliance.model.question import rank_plays
from appliance.panel.keys import Key
from appliance.panel.scene import Seats
from appliance.panel.scene_parts import Holding, Line, Money, Status, Tray, plain_text
from appliance.panel.words import (
    Amount,
    Text,
    average_figure,
    figure,
    in_full,
    text_with_key_names,
    worded,
)
from appliance.table import cashier, training
from appliance.table.hints import Advice, page_with_hint, with_headline
from appliance.table.milestones import with_notable_hands
from appliance.table.rounds import SeatResult, Size, continue_round, finish_round, size_for
from appliance.table.shuffling import with_shuffle
from appliance.ui.page import Action, Choice, Page
from appliance.ui.replay import ReplayStep
from appliance.ui.state import Stage, State


class Style(NamedTuple):
    """The ways in which one game's table looks different from another's."""

    plain_backs: bool = False


def open_round_page(
    style: Style, state: State, round: Round, footnotes: tuple[Line, ...] = ()
) -> Page:
    """Return the page for an open round, with a key for each legal move and for HINT."""
    if state.view.pause:
        return pause_page(style, state, round, state.view.pause, lambda: state.home(Stage.RESULT))
    decision = _decision(state, round)
    insuring = round.phase is Phase.INSURANCE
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
        question = scene.status.money._replace(word=f"INSURE {price}?", amount=None)
        prompt = worded(f"Insure for {price}? DEAL says no", "DEAL: NO")
        scene = scene._replace(status=scene.status._replace(money=question), prompt=prompt)

    def advise(values: Mapping[Move, float], place: int) -> Advice:
        """Return the hint for the move that ranks at `place`, where 0 is the best move."""
        ranking = rank_plays(values)
        names = MOVES[ranking[place]]
        if place == 0:
            key = names.key
            word = names.legend if insuring else names.word
            hint = text_with_key_names(
                f"HINT: {word}", f"HINT: {word}, KEY {key}", f"HINT: {word} ({key})"
            )
            if key is Key.DEAL:
                hint = worded("HINT: NO, PRESS DEAL")
            hinted = with_headline(scene, hint)
            fine_point_job = job(jobs.fine_point, decision, state.session.training)
            point = state.ask(fine_point_job)
            if point and not isinstance(point, NoReply):
                hinted = hinted._replace(status=hinted.status._replace(footnotes=(point,)))
            return Advice(hinted, {key}, fine_point_job)
        worse = average_figure((values[ranking[0]] - values[ranking[place]]) * round.bet)
        cost = f"{worse} {state.session.unit}"
        brief = f"{names.legend} {cost}"
        full = f"{names.word} DOES {cost} WORSE"
        return Advice(
            with_headline(scene, worded(full, f"{brief} WORSE", f"{brief} LESS", brief)), ()
        )

    return page_with_hint(state, scene, keys, decision, advise)


def _decision(state: State, round: Round) -> Decision:
    """Return the decision that the player faces, with the indices that they are learning."""
    decision = Decision.of(round, state.purse.balance)
    return decision._replace(syllabus=state.saved.player.syllabus)


def _insurance_message(state: State, round: Round) -> Text:
    """Return the message that tells a player what has become of the insurance just taken."""
    if round.phase is not Phase.INSURANCE and round.rules.hole_card is not HoleCard.NONE:
        return worded("No blackjack: the insurance is lost", "Insurance lost")
    if state.session.is_shared:  # It may be someone else's turn by now.
        return worded("The insurance is placed", "Insurance placed")
    return f"Insured for {figure(round.insurance)}"


def pause_page(style: Style, state: State, round: Round, why: Text, onward: Action) -> Page:
    """Return a page that holds up the hand until DEAL is pressed.

    Otherwise a second press of the last key would split the hand, or play another person's hand.
    """
    scene = _table(style, state, round, Status(_money(state, round), remarks=(why,))).scene()
    return Page(scene._replace(prompt="Press DEAL"), {Key.DEAL: Choice("GO ON", onward)})


def result_scene(style: Style, state: State, round: Round) -> Seats:
    """Return the scene of a paid round. At a shared table, each reason names its player."""
    seats = cashier.seats_with_money(state)
    if len(seats) == 1:
        return _table(style, state, round, _result_status(state, round)).scene()
    reasons = []
    for name, seat in zip(state.session.names, round.seats, strict=True):
        status = _result_status(state, seat)
        reasons += [
            f"{in_full(name)}: {plain_text(line)}" for line in (*status.remarks, *status.footnotes)
        ]
    paid = Money("PAID OUT", sum(map(payouts.payout, round.seats)))
    return _table(style, state, round, Status(paid, tuple(reasons))).scene()


def _result_status(state: State, seat: Round) -> Status:
    """Return one seat's result, with a reason for anything that the cards alone do not explain."""
    status = cashier.result(state, seat.turn, payouts.net(seat), break_even_word(seat))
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
    """Deal a round to one person."""
    return deal_to(style, rules, last, state, [bet])


def deal_to(
    style: Style, rules: Rules, last: Round | None, state: State, bets: Sequence[int]
) -> State:
    """Deal a round with one bet for each person. Any seats that the cabinet plays come first."""
    seats: list[tuple[int, Amount]] = [(rules.min_bet, CAP)] * state.session.computer_seats
    for person, bet in enumerate(bets):
        seats.append((bet, state.session.at(person).purse.balance - bet))
    bet, spare = seats[0]
    shoe = last.shoe if last else Shoe()
    state, round = with_shuffle(
        state, partial(engine.deal, rules, bet, spare, shoe, others=seats[1:])
    )
    return _commit(style, state, round, Table.deal_steps)


def _play(style: Style, state: State, before: Round, move: Move) -> State:
    """Make a move, submit it for marking, and pause if the same key would now do harm."""
    spare = state.purse.balance
    state = training.submit(state, _decision(state, before), move, before.bet)
    state, round = with_shuffle(state, partial(engine.play, before, move, spare))
    moved = _commit(style, state, round, lambda table: table.move_steps(before))
    if not moved.saved.in_round or MOVES[move].key is Key.DEAL:
        return moved
    if move is Move.INSURE:
        return moved.with_view(pause=_insurance_message(moved, round))
    if moved.session.who != state.session.who:
        return moved.with_view(pause=f"{in_full(moved.session.owner)}'s go")
    return moved


def _commit(
    style: Style, state: State, moved: Round, first_steps: Callable[[Table], Iterable[ReplayStep]]
) -> State:
    """Record a deal or a move, queue its replay, and pay the round if it is over.

    `first_steps` replays the deal or move itself. The cabinet then plays its own seats at once, so
    the saved round always waits on a person.
    """
    seats = state.session.computer_seats
    chart = state.session.computer_chart
    state, later = with_shuffle(
        state, partial(computer_seats.play_their_hands, moved, seats, chart)
    )
    round = later[-1] if later else moved
    state = cashier.record_move(state, round)
    table = _table(style, state, round, Status(_money(state, round)))
    if tray := table.status.tray:
        # While the cards are coming they are not yet in the tray, and the money keeps its row.
        unswept = Tray(tray.decks, round.shoe.discarded / len(DECK))
        table = table._replace(status=table.status._replace(tray=unswept))
    steps = list(first_steps(table._replace(round=moved)))
    for before, after in pairwise([moved, *later]):
        steps += table._replace(round=after).move_steps(before)
    if round.is_open:
        return continue_round(state, steps)
    steps += table.showdown_steps()
    return finish_round(
        with_notable_hands(state, _notable_hands(round)),
        ending,
        steps,
        partial(_seat_result, table),
    )


def _seat_result(unpaid: Table, paid: State, index: int) -> SeatResult:
    """Return one seat's result. People are paid in turn, so later seats show their old chips."""
    seat = unpaid.round.at(index)
    occupants = [*_occupants(paid, unpaid.round)[: index + 1], *unpaid.occupants[index + 1 :]]
    status = _result_status(paid, seat)
    if occupants and occupants[index].money:
        occupants[index] = occupants[index]._replace(money=status.money)
    table = unpaid._replace(status=status._replace(tray=unpaid.status.tray), occupants=occupants)
    net = cashier.amount_credited(paid, index, payouts.net(seat))
    return SeatResult(table.paid_scene(index + 1, index), net, _win_size(seat))


def _notable_hands(round: Round) -> list[NotableHand]:
    return list(notable_hands(ending(round), round.bet))


def _win_size(round: Round) -> Size:
    """Return how big a celebration this seat's win deserves."""
    return size_for(
        _notable_hands(round), Size.NATURAL if engine.player_has_natural(round) else Size.WIN
    )


def _table(style: Style, state: State, round: Round, status: Status) -> Table:
    tray = counting.discard_tray(state, round) if round.rules.penetration else None
    return Table(
        round=round,
        status=status._replace(tray=tray),
        plain_backs=style.plain_backs,
        occupants=_occupants(state, round),
        title=state.house.title,
        hides_totals=state.session.is_a_test,
    )


def _occupants(state: State, round: Round) -> list[Occupant]:
    """Return who is in each seat, with each person's own money at a shared table."""
    occupants = [Occupant(name) for name in state.session.names]
    if state.session.is_shared:
        for index, seat in enumerate(round.seats):
            money = cashier.money_at(state, index, "BET", seat.staked - seat.insurance)
            colour = state.session.at(index).colour
            occupants[index] = Occupant(money.purse, figure(money.balance), money, colour)
    return occupants


def _money(state: State, round: Round) -> Money:
    """Return the money line: the player's bet, or all that is at stake at a shared table."""
    if state.session.is_shared:
        return Money("AT STAKE", sum(seat.staked for seat in round.seats))
    return cashier.money(state, "BET", round.staked - round.insurance)


def holdings(round: Round, names: Sequence[Text]) -> list[Holding]:
    """Return everyone's hands, as the table shows them."""
    scene = Table(round, Status(Money("", 0)), occupants=[*map(Occupant, names)]).scene()
    hands = [(place.name, hand) for place in scene.places for hand in place.hands]
    return [
        Holding(name, hand.cards, hand.caption) for name, hand in [(DEALER, scene.dealer), *hands]
    ]
