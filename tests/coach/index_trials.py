"""What indices gain on the real engine. The tests run a little of this, and a benchmark a lot."""

import random
from collections import defaultdict
from math import sqrt

from appliance.cards.shoe import Shoe
from appliance.games.blackjack.coach.chart import line_of
from appliance.games.blackjack.coach.ramp import units_at
from appliance.games.blackjack.coach.strategy import chart_move
from appliance.games.blackjack.commands.autoplay import _count, _counters_book, count_position
from appliance.games.blackjack.rules import engine, payouts
from appliance.games.blackjack.rules.hands import POINTS
from appliance.games.blackjack.rules.round import Move, Phase
from appliance.model.purse import CAP

CUTS = 4  # deals from one shuffle, since cutting the cards is far quicker


def situation(round):
    hand = bytes(sorted(round.hand.cards.translate(POINTS)))
    return hand, POINTS[round.dealer[0]], tuple(engine.legal_moves(round, CAP))


def played_gains(rules, ramp, indices, rounds, redeals, seed=1):
    """Return each index's gain in 100 rounds, with its standard error.

    The chart plays real shoes. Wherever an index would change a play, both plays are finished by
    a counter, on the same `redeals` fresh orders of the unseen cards.
    """
    chance, book = random.Random(seed), _counters_book(rules)
    by_cell, gains = defaultdict(list), {index: [] for index in indices}
    for index in indices:
        by_cell[index.line, index.up].append(index)

    def shuffle(cards):
        return bytes(chance.sample(cards, len(cards)))

    def net(round, move):
        round = engine.play(round, move, CAP, shuffle)
        while round.is_open:
            place = count_position(_count(round.shoe, round.dealer[1:]))
            round = engine.play(round, book(*situation(round))[place], CAP, shuffle)
        return float(payouts.net(round)) / round.bet

    def advantage(round, move, charted):
        shoe, hidden = round.shoe, round.dealer[1:]
        order = unseen = hidden + shoe.cards[shoe.drawn :]
        total = dealt = 0
        while dealt < redeals:
            cut = chance.randrange(len(unseen))
            order = shuffle(unseen) if dealt % CUTS == 0 else order[cut:] + order[:cut]
            cards = shoe.cards[: shoe.drawn] + order[len(hidden) :]
            again = round._replace(
                dealer=round.dealer[:1] + order[: len(hidden)], shoe=shoe._replace(cards=cards)
            )
            if not engine.dealer_has_natural(again):  # The peek has found none.
                total, dealt = total + net(again, move) - net(again, charted), dealt + 1
        return total / redeals

    shoe = Shoe()
    for _ in range(rounds):
        before = 0 if shoe.is_spent(rules.decks, rules.penetration) else _count(shoe, b"")
        round = engine.deal(rules, rules.min_bet, CAP, shoe, shuffle)
        if round.phase is Phase.INSURANCE:
            round = engine.play(round, Move.DECLINE, CAP, shuffle)
        while round.is_open:
            hand, up, moves = situation(round)
            line = ("pair", hand[0]) if Move.SPLIT in moves else line_of(hand)
            charted = chart_move(rules, line, up, moves)
            lines = {line} if charted is Move.SPLIT else {line, line_of(hand)}
            for index in (index for one in lines for index in by_cell.get((one, up), ())):
                is_above = _count(round.shoe, round.dealer[1:]) >= index.true
                move, other = (index.below, index.at_or_above)[:: -1 if is_above else 1]
                if other is charted and move in moves:
                    gains[index].append(units_at(ramp, before) * advantage(round, move, charted))
            round = engine.play(round, charted, CAP, shuffle)
        shoe = round.shoe
    return {
        index: (100 * sum(each) / rounds, 100 * sqrt(sum(it**2 for it in each)) / rounds)
        for index, each in gains.items()
    }
