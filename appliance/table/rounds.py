"""How a move ends in every game, and how a win counts up while the lamps flash.

Call `cashier.record_move` before `continue_round` or `finish_round`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum
from math import ceil
from typing import Any, NamedTuple

from appliance.model.book import NotableHand
from appliance.model.players import Pace
from appliance.panel.frame import Sound
from appliance.panel.keys import SOFT_KEYS
from appliance.panel.scene import GameScene
from appliance.panel.scene_parts import Status
from appliance.panel.words import Amount
from appliance.table import cashier
from appliance.table.cashier import Ending
from appliance.ui.replay import CARD, READ, ReplayStep, replay
from appliance.ui.state import Stage, State

STEP = 0.1  # seconds for each step of counting up a win
# A notable hand needs at least this rarity for each size of celebration.
RARE_FROM = 200
ROYAL_FROM = 20_000


class Size(IntEnum):
    """The size of a win's celebration, as the number of steps in which the win counts up."""

    WIN = 5
    NATURAL = 16
    RARE = 30
    ROYAL = 40


SOUNDS = {Size.NATURAL: Sound.JACKPOT, Size.RARE: Sound.FANFARE, Size.ROYAL: Sound.ROYAL}
BIG_PAYOUT_FROM = 2  # bets won


def size_for(notable_hands: Sequence[NotableHand], usual: Size = Size.WIN) -> Size:
    """Return the size of celebration that the rarest of these hands deserves."""
    rarity = max((notable.rarity for notable in notable_hands), default=0)
    if rarity >= ROYAL_FROM:
        return Size.ROYAL
    return Size.RARE if rarity >= RARE_FROM else usual


def count_up(
    scene: GameScene, net: Amount, size: Size, pause: float, sound: Sound | None
) -> Iterator[ReplayStep]:
    """Yield the replay steps that count up a win on a finished round's scene.

    The last step shows the whole amount for `pause` seconds. It is the only step if nothing was
    won. The first step has the sound.
    """
    money = scene.status.money
    amount = money.amount or 0
    for step in range(size if net > 0 else 0):
        so_far = min(amount, ceil(amount * (step + 1) / size))
        counting = money._replace(amount=so_far, balance=money.balance - amount + so_far)
        # Only the soft keys take part, so that a lit DEAL always means "ready".
        if size is Size.WIN:  # one lamp runs along the row
            lamps = SOFT_KEYS[step : step + 1]
        elif size is Size.NATURAL:  # odd and even lamps take turns
            lamps = SOFT_KEYS[step % 2 :: 2]
        else:  # the row fills up, again and again
            lamps = SOFT_KEYS[: 1 + step % len(SOFT_KEYS)]
        cheering = scene._replace(status=_money_alone(scene)._replace(money=counting, cheer=size))
        yield ReplayStep(cheering, STEP, None if step else sound, frozenset(lamps))
    yield ReplayStep(scene._replace(status=_money_alone(scene)), pause, None if net > 0 else sound)


def _money_alone(scene: GameScene) -> Status:
    """Return the scene's status with no words but the money's. The tray stays in the picture."""
    tray = scene.status.tray
    return Status(scene.status.money, tray=tray and tray._replace(decks_left=None))


def continue_round(state: State, steps: Iterable[ReplayStep] = ()) -> State:
    """Replay the move, and come back to the player."""
    return replay(state.home(Stage.RESULT), list(steps))


class SeatResult(NamedTuple):
    """What a finished round came to for one person."""

    scene: GameScene
    net: Amount
    size: Size = Size.WIN
    lead_up: Sequence[ReplayStep] = ()  # whatever must be shown first, such as their draw


def finish_round(
    state: State,
    ending: Callable[[Any], Ending],
    steps: Iterable[ReplayStep],
    result_at: Callable[[State, int], SeatResult],
) -> State:
    """Pay a table of any size, and replay the move and then each person's result.

    One save holds the move and the payouts. `result_at` is given the paid state and a seat.
    """
    paid = cashier.settle(state, ending)
    assert paid.saved.round
    seats = cashier.seats_with_money(paid)
    shown = list(steps)
    for seat in seats:
        result = result_at(paid, seat)
        sound = _sound_of(result, paid.saved.round.seats[seat].bet)
        shown += result.lead_up
        if len(seats) > 1:
            shown += _shared_table_steps(result, sound)
        else:
            pause = 0 if paid.options.pace is Pace.FAST else CARD
            shown += count_up(result.scene, result.net, result.size, pause, sound)
    return continue_round(paid, shown)


def _sound_of(result: SeatResult, bet: int) -> Sound | None:
    """Return the sound of a result. A push has none."""
    if result.net <= 0:
        return Sound.BUST if result.net < 0 else None
    if result.size in SOUNDS:
        return SOUNDS[result.size]
    return Sound.BIG_PAYOUT if result.net >= BIG_PAYOUT_FROM * bet else Sound.PAYOUT


def _shared_table_steps(result: SeatResult, sound: Sound | None) -> list[ReplayStep]:
    """Return the replay steps for one person's result, kept short because others are waiting.

    An ordinary win does not count up. The reasons for a result are on the page that follows.
    """
    scene = result.scene
    if result.net > 0 and result.size is not Size.WIN:
        return list(count_up(scene, result.net, result.size, READ, sound))
    return [ReplayStep(scene._replace(status=_money_alone(scene)), READ, sound)]
