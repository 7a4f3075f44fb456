"""Where coins and points change hands, in every game: stakes, payouts and their wording."""

from collections.abc import Sequence
from dataclasses import replace

from appliance.cards.deck import Cards
from appliance.model.purse import CAP
from appliance.model.saved import COINS, Played, Saved
from appliance.panel.text import centre, fit, spread
from appliance.ui.state import State


def stake(saved: Saved, amount: int) -> Saved:
    return saved.with_purse(saved.purse.stake(amount))


def settle(
    saved: Saved, cards: dict[str, Cards], moves: Sequence[str], bet: int, staked: int, payout: int
) -> Saved:
    """Pay a finished round and put it in the recall."""
    purse = saved.purse.settle(payout)
    credit = purse.balance - saved.purse.balance
    played = Played(saved.game, cards, tuple(moves), bet, credit - staked, payout - credit)
    paid = saved.with_purse(purse).recalling(played)
    coins = played.net if saved.till is COINS else 0
    return replace(paid, player=saved.player.after(played.net, coins, paid.bank.balance))


def refill(state: State) -> State:
    """Put the current game's purse back to what it starts with."""
    saved = state.saved
    return state.save(saved.with_purse(saved.purse.restart(saved.till.start)))


def money_row(left: str, saved: Saved) -> str:
    balance = saved.purse.balance
    return fit(spread(left, f"{saved.till.word} {balance}"), spread(left, str(balance)))


def invitation(saved: Saved, smallest_bet: int) -> str:
    return centre("SET BET, PRESS DEAL" if saved.purse.balance >= smallest_bet else "OUT OF COINS")


def cap_lines(saved: Saved) -> tuple[str, ...]:
    return (f"CAPPED AT {CAP}",) if saved.recall[-1].over_cap else ()


def result_lines(saved: Saved, even: str) -> tuple[str, ...]:
    """What the last round did to the purse, the amount last. `even` is the word for nothing."""
    net, capped = saved.recall[-1].net, cap_lines(saved)
    verdict = f"LOSE {-net}" if net < 0 else f"WIN {net}" if net or capped else even
    return (*capped, money_row(verdict, saved))
