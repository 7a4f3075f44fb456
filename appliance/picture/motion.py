"""What moves between one frame and the next: cards, chips, and the shower for a win.

All of it is worked out from the time, so a slow machine skips steps and does not fall behind.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from PIL import Image

from appliance.panel.frame import BLANK_FRAME, Frame, Mode
from appliance.panel.scene import Board, EmptyTable, GameScene, Notice, Seats
from appliance.picture.deck.on_felt import on_felt
from appliance.picture.layout import Dealt, Landmark, Layout, Piece
from appliance.picture.shower import NO_SHOWER, Shower
from appliance.picture.slides import Slide, chip_slides

LONGEST_MOVE = 0.35  # seconds for a card to slide and turn over
OVATION_SECONDS = 3.0  # for how long confetti is thrown at a podium or a milestone
OVATION_PIECES = 90
IN_THE_SHOE = 0.4  # a card's size as it leaves the shoe, which is drawn smaller than the cards


class Flight(NamedTuple):
    """A card's journey from (x, y) to where it lies, on which it may grow and turn over."""

    to: Piece
    x: int
    y: int
    turns: bool
    start: float
    seconds: float
    first_size: float = 1.0

    def at(self, now: float) -> Piece:
        """Return the card as it looks at the time `now`."""
        card = self.to.card
        done = (now - self.start) / self.seconds if self.seconds else 1
        if done >= 1 or card is None:
            return self.to
        left = (1 - done) ** 3
        x = round(self.to.x + (self.x - self.to.x) * left)
        y = round(self.to.y + (self.y - self.to.y) * left)
        image = on_felt(None, card.width) if self.turns and done < 0.5 else self.to.image
        size = 1 - (1 - self.first_size) * left
        turned = abs(math.cos(math.pi * done)) if self.turns else 1
        width, height = max(1, round(image.width * size * turned)), round(image.height * size)
        if (width, height) != image.size:
            image = image.resize((width, height), Image.Resampling.NEAREST)
        return Piece(image, x, y)


class Motion:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._frame = BLANK_FRAME
        self._pieces: Sequence[Piece] = ()
        self._flights: dict[Dealt, Flight] = {}
        self._slides: list[Slide] = []
        self._shower = NO_SHOWER
        self.until = -inf  # when everything will have come to rest

    def begin(self, frame: Frame, pieces: Sequence[Piece], now: float) -> None:
        """Take in a new frame. Only a replay, a new bet or a prize sets anything moving."""
        if not isinstance(frame.scene, Seats | EmptyTable):
            self._slides = []
        self._slides = [slide for slide in self._slides if slide.end > now]
        self._move_cards(frame, pieces, now)
        if _do_chips_move(self._frame, frame):
            self._slides += chip_slides(self._layout, self._pieces, pieces, now)
        self._shower = self._next_shower(frame, now)
        self._frame, self._pieces = frame, pieces
        landings = [flight.start + flight.seconds for flight in self._flights.values()]
        self.until = max([self._shower.end, *landings, *(slide.end for slide in self._slides)])

    def at(self, pieces: Sequence[Piece], now: float) -> list[Piece]:
        """Return the frame's pieces where they are at the time `now`, with any shower on top."""
        slides = [slide for slide in self._slides if now < slide.end]
        on_their_way = {slide.becomes for slide in slides if slide.becomes}
        placed = [
            self._flights[piece.card].at(now) if piece.card else piece
            for piece in pieces
            if piece.pile not in on_their_way
        ]
        sliding = [slide.at(now) for slide in slides]
        return [*placed, *sliding, *self._shower.at(self._layout, now)]

    def _move_cards(self, frame: Frame, pieces: Sequence[Piece], now: float) -> None:
        """Start each new card from the shoe, and send each card that has gone to the tray."""
        seconds = min(LONGEST_MOVE, 0.9 * frame.lasts)
        cards = {piece.card: piece for piece in pieces if piece.card}
        landmarks = {piece.landmark: piece for piece in pieces if piece.landmark}
        gone = [card for card in self._flights if card not in cards]
        flights = {}
        for card, piece in cards.items():
            flight = self._flights.get(card)
            if flight and (flight.to.x, flight.to.y) == (piece.x, piece.y):
                flights[card] = flight._replace(to=piece)
            elif earlier := card if flight else _pop_earlier_card(card, gone, cards):
                start = self._flights[earlier].at(now)
                turns = card.face != earlier.face
                flights[card] = Flight(piece, start.x, start.y, turns, now, seconds)
            else:
                x, y = self._mouth_of(landmarks.get(Landmark.SHOE), card)
                turns = card.face is not None
                flights[card] = Flight(piece, x, y, turns, now, seconds, IN_THE_SHOE)
        if seconds and Landmark.TRAY in landmarks:
            self._slides += self._discards(gone, landmarks[Landmark.TRAY], now, seconds)
        self._flights = flights

    def _mouth_of(self, shoe: Piece | None, card: Dealt) -> tuple[int, int]:
        """Return where new cards come from. Poker has no shoe, so there it is off the screen."""
        if shoe is None:
            return self._layout.whole.right + card.width, self._layout.table.top
        return shoe.area.left + shoe.area.width // 6, shoe.y

    def _discards(
        self, gone: Iterable[Dealt], tray: Piece, now: float, seconds: float
    ) -> Iterator[Slide]:
        for card in gone:
            lying = self._flights[card].to
            back = on_felt(None, min(card.width, tray.area.width * 2 // 3))
            yield Slide(back, (lying.x, lying.y), (tray.x, tray.y), now, seconds)

    def _next_shower(self, frame: Frame, now: float) -> Shower:
        steps = frame.scene.status.cheer if isinstance(frame.scene, GameScene) else 0
        if _is_a_prize(frame):
            ovation = Shower(start=now, seconds=OVATION_SECONDS, pieces=OVATION_PIECES)
            return self._shower if _is_a_prize(self._frame) else ovation
        if steps and now > self._shower.end:
            return Shower(start=now, seconds=steps * frame.lasts, pieces=20 + 6 * steps)
        return self._shower if self._flights else NO_SHOWER


def _is_a_prize(frame: Frame) -> bool:
    scene = frame.scene
    return (isinstance(scene, Board) and scene.podium) or (
        isinstance(scene, Notice) and scene.is_an_award
    )


def _do_chips_move(before: Frame, after: Frame) -> bool:
    """Return whether the two frames show one table, in a replay or while a bet is being set."""
    if not isinstance(before.scene, Seats | EmptyTable):
        return False
    if not isinstance(after.scene, Seats | EmptyTable):
        return False
    is_betting = bool(before.scene.status.next_bet and after.scene.status.next_bet)
    return is_betting or Mode.REPLAY in (before.mode, after.mode)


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
