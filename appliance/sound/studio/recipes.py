"""Each sound, made from the instruments. A greater win is longer and fuller, but hardly louder."""

import random
from collections.abc import Callable
from typing import NamedTuple

from appliance.sound.studio.instruments import Wave, bell, card, chip, flick, horn, ring, together


class Recipe(NamedTuple):
    make: Callable[[], Wave]
    loudness: float  # see `mastering.loudness_of`


def _chips(count: int, seconds: float) -> Wave:
    """Return chips that are counted out, at a hand's uneven pace."""
    chance = random.Random(count)
    return together(
        (seconds * (index + 0.5 * chance.random()) / count, 0.5 * chip(index))
        for index in range(count)
    )


def _peal(notes: str, gap: float, lasts: float = 0.5) -> Wave:
    return together((index * gap, bell(note, lasts)) for index, note in enumerate(notes.split()))


def _chord(notes: str, seconds: float) -> Wave:
    return together((0, 0.5 * horn(note, seconds)) for note in notes.split())


def _click() -> Wave:
    return together([(0, ring(1250, 0.04)), (0, 0.5 * ring(520, 0.05))])


def _bet() -> Wave:
    return together([(0, chip(0)), (0.055, 0.8 * chip(1))])


def _shuffle() -> Wave:
    """Return a riffle that gathers speed, the bridge, and two taps to square the deck."""
    riffle = [(0.5 * (index / 34) ** 0.8, flick(index)) for index in range(34)]
    bridge = [(0.58 + 0.008 * index, (0.7 - index / 50) * flick(index)) for index in range(26)]
    taps = [(at, together([(0, 2 * ring(210, 0.07)), (0, 0.6 * flick(0))])) for at in (0.85, 0.96)]
    return together([*riffle, *bridge, *taps])


def _bust() -> Wave:
    return _peal("E4 C4", 0.16, 0.45)


def _win() -> Wave:
    return _peal("G5 C6", 0.09)


def _payout() -> Wave:
    return together([(0, _peal("E5 G5 C6", 0.08)), (0.2, _chips(5, 0.4))])


def _big_payout() -> Wave:
    return together([(0, _peal("C5 E5 G5 C6 E6", 0.08, 0.7)), (0.25, _chips(10, 0.7))])


def _jackpot() -> Wave:
    return together(
        [
            (0, _peal("C5 E5 G5 C6 G5 C6 E6 G6", 0.075)),
            (0.6, _chord("C4 G4 E5", 0.8)),
            (0.6, bell("C7", 1.0)),
            (0.3, _chips(16, 1.2)),
        ]
    )


def _call() -> Wave:
    """Return three short chords, which announce a long one."""
    return together((0.13 * index, _chord("G4 C5 E5", 0.11)) for index in range(3))


def _fanfare() -> Wave:
    return together(
        [
            (0, _call()),
            (0.39, _chord("F4 A4 C5 F5", 0.45)),
            (0.85, _chord("G4 B4 D5 G5", 0.45)),
            (1.3, _chord("C4 G4 E5 C6", 1.3)),
            (1.3, 0.6 * _peal("C6 E6 G6 C7 G6 C7", 0.11, 0.9)),
            (0.5, _chips(28, 2.2)),
        ]
    )


def _royal() -> Wave:
    return together(
        [
            (0, _call()),
            (0.39, _chord("C4 G4 E5 G5", 0.6)),
            (1.0, _call()),
            (1.39, _chord("F4 C5 F5 A5", 0.45)),
            (1.85, _chord("G4 D5 G5 B5", 0.45)),
            (2.3, _chord("C3 C4 G4 E5 C6", 1.6)),
            (2.3, 0.6 * _peal("C6 E6 G6 C7 E6 G6 C7 E7 C7", 0.1, 0.9)),
            (0.4, _chips(48, 3.5)),
        ]
    )


RECIPES = {
    "click": Recipe(_click, -28),
    "deal": Recipe(card, -24),
    "bet": Recipe(_bet, -24),
    "shuffle": Recipe(_shuffle, -24),
    "bust": Recipe(_bust, -23),
    "win": Recipe(_win, -22),
    "payout": Recipe(_payout, -22),
    "big_payout": Recipe(_big_payout, -21.5),
    "jackpot": Recipe(_jackpot, -21),
    "fanfare": Recipe(_fanfare, -21),
    "royal": Recipe(_royal, -21),
}
