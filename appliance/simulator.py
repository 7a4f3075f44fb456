"""Playing the cabinet's own state machines, very many times, by the coach's strategy."""

import math
import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from appliance.cards.shoe import Shuffle
from appliance.chance.generators import Strong
from appliance.chance.shuffles import perfect_shuffle
from appliance.panel.words import Amount
from appliance.table.game import NetCounts

# Each batch has a generator of its own, so the result is the same on any number of cores.
BATCH = 20_000

Autoplay: TypeAlias = Callable[[int, Shuffle], NetCounts]  # a game's own, with its rules filled in


class Estimate(NamedTuple):
    """A game's return, as played so far."""

    rounds: int
    mean: float
    standard_error: float
    net_counts: NetCounts


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def prepare(autoplay: Autoplay) -> None:
    """Play no rounds, so that the strategy is worked out once, for forked workers to inherit."""
    _play_batch(autoplay, 0, 0, 0)


def simulate(autoplay: Autoplay, rounds: int, seed: int, workers: int) -> Iterator[Estimate]:
    """Play `rounds` rounds in batches, and yield the estimate so far after each batch."""
    batches = range(math.ceil(rounds / BATCH))
    play = partial(_play_batch, autoplay, rounds, seed)
    if min(workers, len(batches)) == 1:
        yield from _estimates(map(play, batches))
        return
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    with multiprocessing.Pool(min(workers, len(batches)), signal.signal, ignore_ctrl_c) as pool:
        yield from _estimates(pool.imap_unordered(play, batches))


def _estimates(all_net_counts: Iterator[NetCounts]) -> Iterator[Estimate]:
    """Add up the batches' net counts, and yield the estimate after each batch."""
    nets: Counter[Amount] = Counter()
    counted: Counter[tuple[int, Amount]] = Counter()
    for bet, more, more_counted in all_net_counts:
        nets = nets + more
        counted = counted + Counter(more_counted)
        rounds = nets.total()
        mean = float(sum(net * count for net, count in nets.items()) / rounds)
        squares = sum((net - mean) ** 2 * count for net, count in sorted(nets.items()))
        error = math.sqrt(squares / max(rounds - 1, 1) / rounds)
        yield Estimate(rounds, 1 + mean / bet, error / bet, NetCounts(bet, nets, counted))


def _play_batch(autoplay: Autoplay, rounds: int, seed: int, number: int) -> NetCounts:
    """Play batch `number` of a simulation that has `rounds` rounds in all."""
    generator = Strong(seed)
    generator.power_on(number.to_bytes(8))
    return autoplay(
        min(BATCH, rounds - number * BATCH), partial(perfect_shuffle, generator=generator)
    )
