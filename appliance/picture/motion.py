"""Cards that slide and turn over, and the shower of chips for a win.

All of it is worked out from the time, so a slow machine skips steps and does not fall behind.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from math import inf
from random import Random
from typing import NamedTuple

from PIL import Image

from appliance.panel.frame import Frame
from appliance.panel.scene import Board, GameScene
from appliance.picture.deck.on_felt import on_felt
from appliance.picture.drawing.palette import GOLD, HINT, IVORY, RED
from appliance.picture.drawing.shapes import CHIPS, chips
from appliance.picture.layout import Dealt, Layout, Piece

LONGEST_MOVE = 0.35
FLIGHT = 1.1  # seconds that a chip is in the air
OVATION_SECONDS = 3.0  # for how long chips are thrown at a podium
OVATION_CHIPS = 90
CONFETTI = (GOLD, IVORY, RED, HINT, GOLD)


class Shower(NamedTuple):
    """Chips and confetti that are thrown to celebrate."""

    start: float
    seconds: float  # for how long they are thrown
    pieces: int

    @property
    def end(self) -> float:
        """The time at which the last piece lands."""
        return self.start + self.seconds + FLIGHT


NO_SHOWER = Shower(start=-inf, seconds=0.0, pieces=0)


class Flight(NamedTuple):
    """A card's journey from (x, y) to where it lies, on which it may turn over."""

    to: Piece
    x: int
    y: int
    turns: bool
    start: float
    seconds: float

    def at(self, now: float) -> Piece:
        """Return the card as it looks at the time `now`."""
        card = self.to.card
        done = (now - self.start) / self.seconds if self.seconds else 1
        if done >= 1 or card is None:
            return self.to
        left = (1 - done) ** 3
        x = round(self.to.x + (self.x - self.to.x) * left)
        y = round(self.to.y + (self.y - self.to.y) * left)
        image = self.to.image
        if self.turns:
            image = on_felt(None, card.width) if done < 0.5 else image
            width = max(1, round(image.width * abs(math.cos(math.pi * done))))
            image = image.resize((width, image.height), Image.Resampling.NEAREST)
        return Piece(image, x, y)


class Motion:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._flights: dict[Dealt, Flight] = {}
        self._shower = NO_SHOWER
        self._was_podium = False
        self.until = -inf  # when everything will have come to rest

    def begin(self, frame: Frame, pieces: Sequence[Piece], now: float) -> None:
        """Take in a new frame. Only a replay or a podium sets anything moving."""
        seconds = min(LONGEST_MOVE, 0.9 * frame.lasts)
        cards = {piece.card: piece for piece in pieces if piece.card}
        gone = [card for card in self._flights if card not in cards]
        flights = {}
        for card, piece in cards.items():
            flight = self._flights.get(card)
            if flight and (flight.to.x, flight.to.y) == (piece.x, piece.y):
                flights[card] = flight._replace(to=piece)
                continue
            earlier = card if flight else _pop_earlier_card(card, gone, cards)
            shoe = Piece(piece.image, self._layout.whole.right + card.width, self._layout.table.top)
            start = self._flights[earlier].at(now) if earlier else shoe
            turns = card.face != (earlier.face if earlier else None)
            flights[card] = Flight(
                to=piece, x=start.x, y=start.y, turns=turns, start=now, seconds=seconds
            )
        self._flights = flights

        steps = frame.scene.status.cheer if isinstance(frame.scene, GameScene) else 0
        is_podium = isinstance(frame.scene, Board) and frame.scene.podium
        if is_podium and not self._was_podium:
            self._shower = Shower(start=now, seconds=OVATION_SECONDS, pieces=OVATION_CHIPS)
        elif steps and now > self._shower.end:
            self._shower = Shower(start=now, seconds=steps * frame.lasts, pieces=20 + 6 * steps)
        elif not cards and not is_podium:
            self._shower = NO_SHOWER
        self._was_podium = is_podium
        ends = (flight.start + flight.seconds for flight in flights.values())
        self.until = max([self._shower.end, *ends])

    def at(self, pieces: Sequence[Piece], now: float) -> list[Piece]:
        """Return the frame's pieces where they are at the time `now`, with any shower on top."""
        placed = [self._flights[piece.card].at(now) if piece.card else piece for piece in pieces]
        return [*placed, *self._shower_pieces(now)]

    def _shower_pieces(self, now: float) -> Iterator[Piece]:
        """Yield the chips and confetti that are in the air.

        They are thrown up from both bottom corners, clear of the cards and the result.
        """
        shower = self._shower
        whole, px = self._layout.whole, self._layout.px
        chance = Random(0)
        for number in range(shower.pieces):
            x, drift = chance.uniform(0, 0.14), chance.uniform(0, 0.2)
            height = chance.uniform(0.5, 1)
            done = (now - shower.start - shower.seconds * number / shower.pieces) / FLIGHT
            if not 0 < done < 1:
                continue
            image = chips(CHIPS[1 + number % 5][0], px(38))
            if number % 3:
                spin = max(1, round(px(14) * abs(math.cos(number + 9 * done))))
                image = Image.new("RGBA", (spin, px(14)), CONFETTI[number % len(CONFETTI)])
            across = round(whole.width * (x + drift * done))
            y = round(whole.bottom + px(20) - whole.height * height * 4 * done * (1 - done))
            yield Piece(image, across if number % 2 else whole.right - across, y)


def _pop_earlier_card(card: Dealt, gone: list[Dealt], table: Iterable[Dealt]) -> Dealt | None:
    """Remove from `gone`, and return, this card as it was before being turned, resized or split.

    Return None if the card has just come from the shoe.
    """
    in_place = (old for old in gone if old.place == card.place and old.face in (None, card.face))
    # A shoe has several of each card, and a twin that was only resized has not left its place.
    twins = {other.place for other in table if other.face == card.face}
    moved = (old for old in gone if card.face and old.face == card.face and old.place not in twins)
    if earlier := next(in_place, None) or next(moved, None):
        gone.remove(earlier)
    return earlier
