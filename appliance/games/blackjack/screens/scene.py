"""How a blackjack round looks: its scene now, and the steps that replay a move card by card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from appliance.games.blackjack.rules import engine, payouts
from appliance.games.blackjack.rules.hands import total
from appliance.games.blackjack.rules.house_rules import HoleCard
from appliance.games.blackjack.rules.round import Hand, Move, Phase, Round
from appliance.games.blackjack.rules.wording import MOVES, face_up, running_total, total_words
from appliance.games.blackjack.screens.felt import felt_print
from appliance.panel.frame import Sound
from appliance.panel.scene import Notice, Seats
from appliance.panel.scene_parts import (
    Colour,
    Money,
    Outcome,
    Place,
    Seat,
    ShownCard,
    Status,
    tone_of,
)
from appliance.panel.words import BET_BACK, TIE, Text, count_with_noun, outcome_words, worded
from appliance.ui.replay import CARD, READ, SUSPENSE, ReplayStep

# Seconds for each of the dealer's cards. It is longer when several people are waiting on them.
DEALER_PAUSE = SUSPENSE
DEALER_PAUSE_AT_A_SHARED_TABLE = 1.4


class Occupant(NamedTuple):
    """The name and chips of whoever is in a seat."""

    name: Text
    chips: str = ""
    money: Money | None = None  # shown on their turn, if they have their own
    colour: Colour | None = None


class Table(NamedTuple):
    """A round, ready to be shown with any number of its cards dealt."""

    round: Round
    status: Status
    plain_backs: bool = False
    occupants: Sequence[Occupant] = ()  # by seat, unless the player is alone
    title: str | None = None  # the owner's own words
    hides_totals: bool = False

    def scene(self) -> Seats:
        """Return the scene of the round as it stands."""
        round = self.round
        if round.is_open:
            return self._turn_scene(
                round.turn, [len(hand.cards) for hand in round.hands], round.active
            )
        return self.paid_scene(len(round.seats), None if self._is_shared else round.turn)

    def deal_steps(self) -> Iterator[ReplayStep]:
        """Yield the replay of the deal: a card to each seat and to the dealer, and then another."""
        rules, seats = self.round.rules, self.round.seats
        if self.round.shoe.discarded == 0 and rules.penetration:
            shuffling = Notice("♠♥ Shuffling ♦♣", (count_with_noun(rules.decks, "deck"),))
            yield ReplayStep(shuffling, READ, Sound.SHUFFLE)
        counts = [0] * len(seats)

        def scene_so_far(turn: int, dealer_cards: int) -> Seats:
            hands = [
                _hands_in_play(seat, [count], active=0)
                for seat, count in zip(seats, counts, strict=True)
            ]
            return self._build_scene(self._dealer_with_hole_card(dealer_cards), hands, turn)

        for card in (1, 2):
            for turn, seat in enumerate(seats):
                counts[turn] = card
                shows_blackjack = self.occupants and card == 2 and engine.player_has_natural(seat)
                yield ReplayStep(
                    scene_so_far(turn, card - 1), READ if shows_blackjack else CARD, Sound.DEAL
                )
            if card == 1 or rules.hole_card is not HoleCard.NONE:
                yield ReplayStep(scene_so_far(len(seats) - 1, card), CARD, Sound.DEAL)
        if self.round.phase is not Phase.INSURANCE:
            yield from self._peek_steps()

    def move_steps(self, before: Round) -> Iterator[ReplayStep]:
        """Yield the replay of the cards that were dealt by the move made from `before`."""
        turn = before.turn
        after = self.round.at(turn)
        if before.phase is Phase.INSURANCE:
            if after.phase is not Phase.INSURANCE:
                yield from self._peek_steps()
            return
        if after.shoe.cards != before.shoe.cards:
            shuffling = Notice("The shoe is empty", ("Shuffling discards",))
            yield ReplayStep(shuffling, READ, Sound.SHUFFLE)
        seen = [len(hand.cards) for hand in before.hands]  # cards shown so far, by hand
        move = after.moves[-1]
        if self.occupants and move in (Move.STAND, Move.SURRENDER):
            scene = self._turn_scene(turn, seen, before.active)
            yield ReplayStep(scene._replace(prompt=MOVES[move].word), SUSPENSE)
        if move is Move.SPLIT:
            seen[before.active : before.active + 1] = [1, 1]
            yield ReplayStep(self._turn_scene(turn, seen, before.active), CARD, Sound.DEAL)
        has_finished = self.round.turn != turn or not after.is_open
        for index, hand in enumerate(after.hands):
            while seen[index] < len(hand.cards):
                seen[index] += 1
                done = seen[index] == len(hand.cards) and (index < after.active or has_finished)
                pause = CARD
                if done:
                    pause = READ if self.occupants else SUSPENSE
                yield ReplayStep(self._turn_scene(turn, seen, index), pause, Sound.DEAL)

    def showdown_steps(self) -> Iterator[ReplayStep]:
        """Yield the replay of the dealer turning the hidden card and drawing."""
        round = self.round
        cards = round.dealer
        hands = [_finished_hands(seat, judged=False) for seat in round.seats]
        if not self._is_shared:
            for dealt in range(2, len(cards) + 1):
                scene = self._build_scene(self._dealer_face_up(dealt), hands, round.turn)
                yield ReplayStep(scene, DEALER_PAUSE, Sound.DEAL)
            return
        for dealt in range(1, len(cards) + 1):
            dealer = self._dealer_face_up(dealt) if dealt > 1 else self._dealer_with_hole_card(2)
            scene = self._build_scene(dealer, hands, None)
            status = scene.status._replace(headline=self._commentary(dealt))
            yield ReplayStep(
                scene._replace(status=status),
                DEALER_PAUSE_AT_A_SHARED_TABLE,
                Sound.DEAL if dealt > 1 else None,
            )

    def paid_scene(self, seats_paid: int, turn: int | None) -> Seats:
        """Return the scene of a finished round, with results for the first `seats_paid` seats."""
        seats = self.round.seats
        hands = [
            _finished_hands(seat, judged=index < seats_paid) for index, seat in enumerate(seats)
        ]
        scene = self._build_scene(self._dealer_face_up(len(self.round.dealer)), hands, turn)
        places = list(scene.places)
        for index, place in enumerate(places[:seats_paid]):
            net = payouts.net(seats[index])
            words = outcome_words(net, break_even_word(seats[index]))
            places[index] = place._replace(result=words, tone=tone_of(net))
        return scene._replace(places=tuple(places), settled=True)

    @property
    def _is_shared(self) -> bool:
        """Whether everyone has money of their own at stake."""
        return any(occupant.money for occupant in self.occupants)

    def _commentary(self, dealt: int) -> str:
        """Return the headline for the moment when `dealt` of the dealer's cards are face up."""
        cards = self.round.dealer[:dealt]
        if dealt == 1:
            return "Now the dealer..."
        if dealt < len(self.round.dealer):
            return f"{total(cards)}, and must draw"
        if engine.dealer_has_natural(self.round):
            return "Dealer's blackjack!"
        return "The dealer busts!" if total(cards) > 21 else f"The dealer has {total(cards)}"

    def _peek_steps(self) -> Iterator[ReplayStep]:
        """Yield the replay of any peek at the hole card, and of what it means for insurance."""
        round = self.round
        if round.rules.hole_card is HoleCard.PEEK and total(round.dealer[:1]) >= 10:
            scene = self._turn_scene(round.turn, [2], 0)
            yield ReplayStep(scene._replace(prompt="Dealer peeks..."), SUSPENSE)
            for turn, seat in enumerate(round.seats if round.is_open else ()):
                for line in insurance_lines(seat):
                    yield ReplayStep(self._turn_scene(turn, [2], 0)._replace(prompt=line), READ)

    def _turn_scene(self, turn: int, counts: Sequence[int], active: int) -> Seats:
        """Return the scene during a seat's turn, with `counts` cards shown in that seat's hands."""
        hands = [
            _hands_in_play(seat, counts, active) if index == turn else _hands_in_play(seat)
            for index, seat in enumerate(self.round.seats)
        ]
        return self._build_scene(self._dealer_with_hole_card(2), hands, turn)

    def _dealer_with_hole_card(self, count: int) -> Seat:
        """Return the dealer's first `count` cards, with any second card face down."""
        up = self.round.dealer[: min(count, 1)]
        shown = face_up(up)
        if count == 2 and self.round.rules.hole_card is not HoleCard.NONE:
            shown += (ShownCard(None),)
        return Seat(shown, total(up), running_total(up))

    def _dealer_face_up(self, count: int) -> Seat:
        """Return the dealer's first `count` cards, all face up."""
        cards = self.round.dealer[:count]
        caption = "BLACKJACK" if engine.dealer_has_natural(self.round) else total_words(cards)
        return Seat(face_up(cards), total(cards), caption)

    def _build_scene(
        self, dealer: Seat, hands: Sequence[tuple[Seat, ...]], turn: int | None
    ) -> Seats:
        """Return the scene made of these hands, seen from the seat at `turn` if there is one."""
        if self.hides_totals:
            dealer = _without_total(dealer)
            hands = [tuple(map(_without_total, seats_hands)) for seats_hands in hands]
        places = tuple(
            Place(
                occupant.name,
                hands[index],
                occupant.chips,
                active=index == turn,
                colour=occupant.colour,
            )
            for index, occupant in enumerate(self.occupants)
        )
        status = self.status
        if turn is not None and self.occupants:
            money = self.occupants[turn].money
            if money:
                status = status._replace(money=money)
        own = () if turn is None else hands[turn]
        felt = felt_print(self.round.rules, self.title)
        return Seats(dealer, own, status, self.plain_backs, places=places, felt=felt)


def _without_total(hand: Seat) -> Seat:
    """Return the hand with no total. BUST and BLACKJACK are still announced."""
    return hand._replace(total=0, caption=hand.caption.rstrip("0123456789/ "))


def break_even_word(seat: Round) -> str:
    """Return what to call a round in which this seat neither won nor lost."""
    return TIE if payouts.is_a_tie(seat) else BET_BACK


def insurance_lines(round: Round) -> tuple[Text, ...]:
    """Return a line that says what the insurance won or lost, if any was taken."""
    if not round.insurance:
        return ()
    words = outcome_words(payouts.insurance_payout(round) - round.insurance)
    return (worded(f"INSURANCE {words}", f"INS. {words}"),)


def _hands_in_play(seat: Round, counts: Sequence[int] = (), active: int = -1) -> tuple[Seat, ...]:
    """Return a seat's hands before the dealer plays, with `counts` cards each, or else all."""
    shown = []
    for index, hand in enumerate(seat.hands):
        cards = hand.cards[: counts[index]] if counts else hand.cards
        caption = running_total(cards) if counts or not seat.moves else _caption(seat, hand)
        if len(cards) == 2 and engine.player_has_natural(seat):
            caption = "BLACKJACK"
        verdict = Outcome.BUST if not counts and total(cards) > 21 else None
        shown.append(
            Seat(
                cards=face_up(cards),
                total=total(cards),
                caption=caption,
                stake=hand.stake,
                verdict=verdict,
                active=index == active,
            )
        )
    return tuple(shown)


def _finished_hands(seat: Round, judged: bool) -> tuple[Seat, ...]:
    """Return a seat's finished hands. Until they are `judged`, only a bust shows its outcome."""
    shown = []
    for hand in seat.hands:
        result = payouts.outcome(seat, hand)
        cards = hand.cards
        verdict = result if judged or result is Outcome.BUST else None
        net = payouts.hand_payout(seat, hand) - hand.stake if judged else 0
        words = outcome_words(net, TIE) if judged else ""
        caption = _caption(seat, hand)
        shown.append(
            Seat(
                cards=face_up(cards),
                total=total(cards),
                caption=caption,
                stake=hand.stake,
                verdict=verdict,
                result=words,
                net=net,
            )
        )
    return tuple(shown)


def _caption(seat: Round, hand: Hand) -> str:
    if Move.SURRENDER in seat.moves:
        return "SURRENDER"
    return "BLACKJACK" if engine.player_has_natural(seat) else total_words(hand.cards)
