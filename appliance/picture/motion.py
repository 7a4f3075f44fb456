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
OVATION = 3.0, 90  # for how long chips are thrown at a podium, and how many
CONFETTI = (GOLD, IVORY, RED, HINT, GOLD)


class Flight(NamedTuple):
    """How a card is getting to where it lies."""

    to: Piece
    x: int
    y: int
    turns: bool
    start: float
    seconds: float

    def at(self, now: float) -> Piece:
        card, done = self.to.card, (now - self.start) / self.seconds if self.seconds else 1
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
        self._moves: dict[Dealt, Flight] = {}
        self._cheer = (-inf, 0.0, 0)  # when it began, for how long chips are thrown, and how many
        self._was_podium = False
        self.until = -inf  # when everything will have come to rest

    def begin(self, frame: Frame, pieces: Sequence[Piece], now: float) -> None:
        """Take in a new frame. Only a replay or a podium sets anything moving."""
        seconds = min(LONGEST_MOVE, 0.9 * frame.lasts)
        cards = {piece.card: piece for piece in pieces if piece.card}
        gone = [card for card in self._moves if card not in cards]
        moves = {}
        for card, piece in cards.items():
            move = self._moves.get(card)
            if move and (move.to.x, move.to.y) == (piece.x, piece.y):
                moves[card] = move._replace(to=piece)
                continue
            was = card if move else _earlier_self(card, gone, cards)
            shoe = Piece(piece.image, self._layout.whole.right + card.width, self._layout.table.top)
            start = self._moves[was].at(now) if was else shoe
            turns = card.face != (was and was.face)
            moves[card] = Flight(piece, start.x, start.y, turns, now, seconds)
        self._moves = moves

        steps = frame.scene.status.cheer if isinstance(frame.scene, GameScene) else 0
        is_podium = isinstance(frame.scene, Board) and frame.scene.podium
        if is_podium and not self._was_podium:
            self._cheer = now, *OVATION
        elif steps and now > sum(self._cheer[:2]) + FLIGHT:
            self._cheer = now, steps * frame.lasts, 20 + 6 * steps
        elif not cards and not is_podium:
            self._cheer = -inf, 0.0, 0
        self._was_podium = is_podium
        ends = (move.start + move.seconds for move in moves.values())
        self.until = max([sum(self._cheer[:2]) + FLIGHT, *ends])

    def at(self, pieces: Sequence[Piece], now: float) -> list[Piece]:
        placed = [self._moves[piece.card].at(now) if piece.card else piece for piece in pieces]
        return [*placed, *self._shower(now)]

    def _shower(self, now: float) -> Iterator[Piece]:
        """Thrown up from both bottom corners, clear of the cards and the result."""
        (start, seconds, count), whole, px = self._cheer, self._layout.whole, self._layout.px
        chance = Random(0)
        for number in range(count):
            x, drift = chance.uniform(0, 0.14), chance.uniform(0, 0.2)
            height = chance.uniform(0.5, 1)
            done = (now - start - seconds * number / count) / FLIGHT
            if not 0 < done < 1:
                continue
            image = chips(CHIPS[1 + number % 5][0], px(38))
            if number % 3:
                spin = max(1, round(px(14) * abs(math.cos(number + 9 * done))))
                image = Image.new("RGBA", (spin, px(14)), CONFETTI[number % len(CONFETTI)])
            across = round(whole.width * (x + drift * done))
            y = round(whole.bottom + px(20) - whole.height * height * 4 * done * (1 - done))
            yield Piece(image, across if number % 2 else whole.right - across, y)


def _earlier_self(card: Dealt, gone: list[Dealt], table: Iterable[Dealt]) -> Dealt | None:
    """The same card before it was turned, resized or split off; None if it is from the shoe."""
    in_place = (old for old in gone if old.place == card.place and old.face in (None, card.face))
    # A shoe has several of each card, and a twin that was only resized has not left its place.
    twins = {other.place for other in table if other.face == card.face}
    moved = (old for old in gone if card.face and old.face == card.face and old.place not in twins)
    if was := next(in_place, None) or next(moved, None):
        gone.remove(was)
    return was
