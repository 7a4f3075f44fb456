"""Where coins and points change hands, in every game: stakes, payouts and fresh starts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from appliance.cards.deck import Cards
from appliance.model.book import RecordBook
from appliance.model.played import Played, Wager
from appliance.model.players import Statistics
from appliance.model.purse import CAP, COINS, STARTING_BANK
from appliance.model.saved import HIGH_SCORES, UNSIGNED, HighScore, Round
from appliance.model.session import Session
from appliance.model.sessions import session_of
from appliance.model.sitting import Sitting
from appliance.model.syllabus import FIRST_RAMP
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Money, Status, Tone, tone_of
from appliance.panel.words import Amount, figure, in_full, worded
from appliance.ui.state import Stage, State
from appliance.ui.widgets import notice_screen


class Ending(NamedTuple):
    """How a round ended."""

    cards: Mapping[str, Cards]  # by who held them
    moves: Sequence[str]
    wagers: Mapping[str, Wager]  # by what each was on
    variant: str = ""


def seats_with_money(state: State) -> range:
    """Return the indices of the seats that people play, in the round on the table."""
    assert state.saved.round
    return range(state.session.computer_seats, len(state.saved.round.seats))


def _own_seats(state: State, round: Round) -> list[Round]:
    return list(round.seats[state.session.computer_seats :])


def record_move(state: State, round: Round) -> State:
    """Make this the round on the table, taking from each purse whatever it has newly staked."""
    saved = state.saved
    last = saved.round
    for seat in _own_seats(state, round):
        session = session_of(state.house, saved).at(seat.turn)
        already_staked = last.seats[seat.turn].staked if last and last.is_open else 0
        saved = session.after_stake(session.purse.stake(seat.staked - already_staked), seat.bet)
    return state.save(saved.with_round(round))


def settle(state: State, ending_of: Callable[[Any], Ending]) -> State:
    """Pay the round on the table, which has finished. `ending_of` is asked about each seat."""
    saved = state.saved
    assert saved.round
    for seat in _own_seats(state, saved.round):
        session = session_of(state.house, saved).at(seat.turn)
        ending = ending_of(seat)
        payout = sum(wager.paid for wager in ending.wagers.values())
        purse = session.purse.settle(payout)
        credit = purse.balance - session.purse.balance
        played = Played(
            game=saved.game,
            cards=ending.cards,
            moves=tuple(ending.moves),
            bet=seat.bet,
            net=credit - seat.staked,
            over_cap=payout - credit,
            wagers=ending.wagers,
            variant=ending.variant,
        )
        saved = session.after_payout(purse, played)
    return state.save(saved)


def refill(state: State) -> State:
    """Put the player's purse for the current game back to what it starts with."""
    currency, player = state.setup.currency, state.saved.player
    player = player.with_purse(currency, player.purse(currency).restart(currency.start))
    return state.save(replace(state.saved, player=player))


def fresh_start(state: State) -> State:
    """Record any high score and refill the bank, in one save.

    A guest is then asked to sign the score.
    """
    saved = state.saved
    player = saved.player
    best = max(player.statistics.score, player.bank.balance)
    place = sum(1 for score in saved.scores if score.bank >= best)
    if best > STARTING_BANK and place < HIGH_SCORES:
        score = HighScore(best, player.name or UNSIGNED, player.id)
        scores = (*saved.scores[:place], score, *saved.scores[place:])
        saved = replace(saved, scores=scores[:HIGH_SCORES])
    player = player.with_purse(COINS, player.bank.restart(STARTING_BANK))
    player = player._replace(statistics=player.statistics._replace(score=STARTING_BANK), bets={})
    started = state.save(replace(saved, player=player)).home(Stage.BET)
    if player.name and saved.scores != state.saved.scores:
        news = Notice(
            f"High score #{place + 1}", (f"{player.name} {figure(best)}",), tone=Tone.GOOD
        )
        return started.open(notice_screen(news))
    return started


def cash_out(state: State) -> State:
    """Make a fresh start in every game. The next guest is someone else, and inherits no records."""
    saved = state.saved
    if saved.player.name is None:
        saved = saved.with_player(
            id=saved.next_id, reports={}, misses=(), progress={}, book=RecordBook()
        )
        saved = saved.with_player(options=state.options.sound_and_pace, ramp=FIRST_RAMP)
    state = fresh_start(replace(state, saved=saved))
    player = state.saved.player._replace(reviews=(), statistics=Statistics(), last_rounds=())
    for currency in (setup.currency for setup in state.house.setups.values()):
        if currency.name in player.purses:
            player = player.with_purse(currency, player.purse(currency).restart(currency.start))
    return state.save(replace(state.saved, player=player, sitting=Sitting()))


def money(state: State, word: str = "", amount: Amount | None = None) -> Money:
    """Return the purse to show, with an optional word and amount, such as WON 10."""
    return _money(state.session, word, amount)


def money_at(state: State, seat: int, word: str = "", amount: Amount | None = None) -> Money:
    """Return one seat's purse to show, with an optional word and amount."""
    return _money(state.session.at(seat), word, amount)


def _money(session: Session, word: str, amount: Amount | None) -> Money:
    """Return the session's purse under its owner's name, so that it is plain who is playing."""
    owner = session.owner
    currency = session.currency
    if owner and currency != COINS:
        owner = worded(f"{in_full(owner)}'S {currency.word}", in_full(owner))
    return Money(owner or currency.word, session.purse.balance, word, amount)


def amount_credited(state: State, seat: int, net: Amount) -> Amount:
    """Return what a seat's net came to in its purse, which is less if the purse was full."""
    played = state.session.at(seat).last_played
    return played.net if played else net


def result(state: State, seat: int, net: Amount, even: str) -> Status:
    """Return the status that says what the last round did to a seat's purse.

    `even` is the word for no change.
    """
    change = amount_credited(state, seat, net)
    remarks = (f"Capped at {CAP}",) if change < net else ()
    if not (change or remarks):
        return Status(money_at(state, seat, even))
    if change < 0:
        purse = money_at(state, seat, "LOST", -change)
    else:
        purse = money_at(state, seat, "WON", change)
    return Status(purse._replace(tone=tone_of(change)), remarks)
