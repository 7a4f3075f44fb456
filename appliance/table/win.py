"""How a round's result arrives: a win counts up under a flourish of lamps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum

from appliance.model.saved import Saved
from appliance.panel.frame import Sound
from appliance.panel.keys import SOFT_KEYS
from appliance.table.cashier import money_row
from appliance.ui.replay import SUSPENSE, Still

STEP = 0.1


class Size(IntEnum):
    """How many steps the count takes."""

    WIN = 5
    NATURAL = 16
    ROYAL = 40


def result(
    saved: Saved, rows_with: Callable[[str], Sequence[str]], verdict: str, size: Size = Size.WIN
) -> Iterator[Still]:
    """`rows_with` puts a line of money among the game's own rows."""
    net, purse = saved.recall[-1].net, saved.purse
    for step in range(size if net > 0 else 0):
        so_far = -(-net * (step + 1) // size)
        counting = saved.with_purse(replace(purse, balance=purse.balance - net + so_far))
        # Only the soft keys take part, so that a lit DEAL always means "ready".
        lamps = SOFT_KEYS[step : step + 1] if size is Size.WIN else SOFT_KEYS[step % 2 :: 2]
        sound = None if step else Sound.WIN if size is Size.WIN else Sound.JACKPOT
        yield Still(rows_with(money_row(f"WIN {so_far}", counting)), STEP, sound, frozenset(lamps))
    yield Still(rows_with(verdict), SUSPENSE, Sound.BUST if net < 0 else None)
