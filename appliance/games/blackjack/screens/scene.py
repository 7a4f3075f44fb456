"""How a blackjack round looks: its scene now, and the stills that replay a move card by card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from appliance.games.blackjack.rules import engine, payouts
from appliance.games.blackjack.rules.hands import total
from appliance.games.blackjack.rules.house_rules import HoleCard
from appliance.games.blackjack.rules.round import Hand, Move, Phase, Round
from appliance.games.blackjack.rules.wording import MOVES, face_up, running_total, total_words
from appliance.panel.frame import Sound
from appliance.panel.scene import Money, Notice, Outcome, Place, Seat, Seats, Shown, Status, tone_of
from appliance.panel.words import BET_BACK, TIE, Text, counted, outcome_words, worded
from appliance.ui.replay import CARD, READ, SUSPENSE, ReplayStep

BREATH = 1.4  # seconds for each of the dealer's cards, when several people are waiting on them


class Occupant(NamedTuple):
    """Who is in a seat."""

    name: Text
    chips: str = ""
    money: Money | None = None  # shown on their turn, if they have their own


class Table(NamedTuple):
    """A round, ready to be shown with any number of its cards dealt."""

    round: Round
    status: Status
    plain_backs: bool = False
    occupants: Sequence[Occupant] = ()  # by seat, unless the player is alone

    def scene(self) -> Seats:
        """As it stands."""
        round = self.round
        if round.is_open:
            return self._in_play(
                round.turn, [len(hand.cards) for hand in round.hands], round.active
            )
        return self.paid(len(round.seats), None if self._is_shared else round.turn)

    def dealing(self) -> Iterator[ReplayStep]:
        """A card to each seat and to the dealer, and then another."""
        rules, seats = self.round.rules, self.round.seats
        if self.round.shoe.discarded == 0 and rules.penetration:
            yield ReplayStep(Notice("♠♥ Shuffling ♦♣", (counted(rules.decks, "deck"),)), READ)
        counts = [0] * len(seats)

        def so_far(turn: int, dealers: int) -> Seats:
            hands = [_showing(seat, [n], 0) for seat, n in zip(seats, counts, strict=True)]
            return self._seats(self._hidden(dealers), hands, turn)

        for card in (1, 2):
            for turn, seat in enumerate(seats):
                counts[turn] = card
                is_news = self.occupants and card == 2 and engine.player_has_natural(seat)
                yield ReplayStep(so_far(turn, card - 1), READ if is_news else CARD, Sound.DEAL)
            if card == 1 or rules.hole_card is not HoleCard.NONE:
                yield ReplayStep(so_far(len(seats) - 1, card), CARD, Sound.DEAL)
        if self.round.phase is not Phase.INSURANCE:
            yield from self._peeking()

    def moving(self, before: Round) -> Iterator[ReplayStep]:
        """The cards that a move brought."""
        turn, after = before.turn, self.round.at(before.turn)
        if before.phase is Phase.INSURANCE:
            if after.phase is not Phase.INSURANCE:
                yield from self._peeking()
            return
        if after.shoe.cards != before.shoe.cards:
            yield ReplayStep(Notice("The shoe is empty", ("Shuffling discards",)), READ)
        seen, move = [len(hand.cards) for hand in before.hands], after.moves[-1]
        if self.occupants and move in (Move.STAND, Move.SURRENDER):
            scene = self._in_play(turn, seen, before.active)
            yield ReplayStep(scene._replace(prompt=MOVES[move].word), SUSPENSE)
        if move is Move.SPLIT:
            seen[before.active : before.active + 1] = [1, 1]
            yield ReplayStep(self._in_play(turn, seen, before.active), CARD, Sound.DEAL)
        has_finished = self.round.turn != turn or not after.is_open
        for index, hand in enumerate(after.hands):
            while seen[index] < len(hand.cards):
                seen[index] += 1
                done = seen[index] == len(hand.cards) and (index < after.active or has_finished)
                pause = (READ if self.occupants else SUSPENSE) if done else CARD
                yield ReplayStep(self._in_play(turn, seen, index), pause, Sound.DEAL)

    def showdown(self) -> Iterator[ReplayStep]:
        """The hidden card turned, and the dealer's draw."""
        round, cards = self.round, self.round.dealer
        hands = [_played(seat, judged=False) for seat in round.seats]
        if not self._is_shared:
            for dealt in range(2, len(cards) + 1):
                scene = self._seats(self._turned(dealt), hands, round.turn)
                yield ReplayStep(scene, SUSPENSE, Sound.DEAL)
            return
        for dealt in range(1, len(cards) + 1):
            dealer = self._turned(dealt) if dealt > 1 else self._hidden(2)
            scene = self._seats(dealer, hands, None)
            status = scene.status._replace(headline=self._commentary(dealt))
            yield ReplayStep(
                scene._replace(status=status), BREATH, Sound.DEAL if dealt > 1 else None
            )

    def paid(self, seats: int, turn: int | None) -> Seats:
        """With the results of so many seats."""
        round, views = self.round, self.round.seats
        hands = [_played(seat, judged=at < seats) for at, seat in enumerate(views)]
        scene = self._seats(self._turned(len(round.dealer)), hands, turn)
        places = list(scene.places)
        for at, place in enumerate(places[:seats]):
            net = payouts.net(views[at])
            words = outcome_words(net, even_word(views[at]))
            places[at] = place._replace(result=words, tone=tone_of(net))
        return scene._replace(places=tuple(places), settled=True)

    @property
    def _is_shared(self) -> bool:
        """Whether everyone has money of their own at stake."""
        return any(occupant.money for occupant in self.occupants)

    def _commentary(self, dealt: int) -> str:
        cards = self.round.dealer[:dealt]
        if dealt == 1:
            return "Now the dealer..."
        if dealt < len(self.round.dealer):
            return f"{total(cards)}, and must draw"
        if engine.dealer_has_natural(self.round):
            return "Dealer's blackjack!"
        return "The dealer busts!" if total(cards) > 21 else f"The dealer has {total(cards)}"

    def _peeking(self) -> Iterator[ReplayStep]:
        round = self.round
        if round.rules.hole_card is HoleCard.PEEK and total(round.dealer[:1]) >= 10:
            scene = self._in_play(round.turn, [2], 0)
            yield ReplayStep(scene._replace(prompt="Dealer peeks..."), SUSPENSE)
            for turn, seat in enumerate(round.seats if round.is_open else ()):
                for line in insurance_lines(seat):
                    yield ReplayStep(self._in_play(turn, [2], 0)._replace(prompt=line), READ)

    def _in_play(self, turn: int, counts: Sequence[int], active: int) -> Seats:
        """With so many cards in each of this seat's hands."""
        hands = [
            _showing(seat, counts, active) if at == turn else _showing(seat)
            for at, seat in enumerate(self.round.seats)
        ]
        return self._seats(self._hidden(2), hands, turn)

    def _hidden(self, cards: int) -> Seat:
        """The dealer, with any second card face down."""
        backs = cards == 2 and self.round.rules.hole_card is not HoleCard.NONE
        up = self.round.dealer[: min(cards, 1)]
        return Seat(
            (*face_up(up), Shown(None)) if backs else face_up(up), total(up), running_total(up)
        )

    def _turned(self, count: int) -> Seat:
        cards = self.round.dealer[:count]
        caption = "BLACKJACK" if engine.dealer_has_natural(self.round) else total_words(cards)
        return Seat(face_up(cards), total(cards), caption)

    def _seats(self, dealer: Seat, hands: Sequence[tuple[Seat, ...]], turn: int | None) -> Seats:
        places = tuple(
            Place(occupant.name, hands[at], occupant.chips, at == turn)
            for at, occupant in enumerate(self.occupants)
        )
        status = self.status
        if turn is not None and self.occupants and (money := self.occupants[turn].money):
            status = status._replace(money=money)
        own = () if turn is None else hands[turn]
        return Seats(dealer, own, status, self.plain_backs, places=places)


def even_word(seat: Round) -> str:
    return TIE if payouts.is_a_tie(seat) else BET_BACK


def insurance_lines(round: Round) -> tuple[Text, ...]:
    """What became of the insurance, if any was taken."""
    if not round.insurance:
        return ()
    words = outcome_words(payouts.insurance_payout(round) - round.insurance)
    return (worded(f"INSURANCE {words}", f"INS. {words}"),)


def _showing(seat: Round, counts: Sequence[int] = (), active: int = -1) -> tuple[Seat, ...]:
    """Its hands before the dealer plays, with so many cards each, or else all."""
    shown = []
    for index, hand in enumerate(seat.hands):
        cards = hand.cards[: counts[index]] if counts else hand.cards
        caption = running_total(cards) if counts or not seat.moves else _caption(seat, hand)
        if len(cards) == 2 and engine.player_has_natural(seat):
            caption = "BLACKJACK"
        verdict = Outcome.BUST if not counts and total(cards) > 21 else None
        shown.append(
            Seat(face_up(cards), total(cards), caption, hand.stake, verdict, index == active)
        )
    return tuple(shown)


def _played(seat: Round, judged: bool) -> tuple[Seat, ...]:
    shown = []
    for hand in seat.hands:
        result, cards = payouts.outcome(seat, hand), hand.cards
        verdict = result if judged or result is Outcome.BUST else None
        words = outcome_words(payouts.hand_payout(seat, hand) - hand.stake, TIE) if judged else ""
        caption = _caption(seat, hand)
        shown.append(Seat(face_up(cards), total(cards), caption, hand.stake, verdict, result=words))
    return tuple(shown)


def _caption(seat: Round, hand: Hand) -> str:
    if Move.SURRENDER in seat.moves:
        return "SURRENDER"
    return "BLACKJACK" if engine.player_has_natural(seat) else total_words(hand.cards)
