"""Whether a party stays a contest, for people who bet in different ways and play well."""

import random
from collections import Counter

from appliance.cards.deck import DECK
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.coach.strategy import playbook
from appliance.games.blackjack.rules import engine as blackjack
from appliance.games.blackjack.rules import payouts
from appliance.games.blackjack.rules.hands import POINTS
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Move, Phase
from appliance.games.poker import engine as poker
from appliance.games.poker.advice import Deal
from appliance.games.poker.rules import Rules as PokerRules
from appliance.model.party import Party
from appliance.model.question import rank_plays
from appliance.panel.keys import Key
from appliance.panel.scene import FiveCards
from appliance.table.shuffling import stir
from tests.rig import Cabinet

RULES, MACHINE = Rules(), PokerRules()
THINKING = 3  # seconds over each page and move, and twice that over a poker hand
BOOK = playbook(RULES)


def by_the_standings(party, who, bets):
    """Little until the end is near. Then enough to take the lead, or to keep it from an all-in."""
    if party.round < party.rounds - 1:
        return bets[0]
    own, needed = party.people[who].chips.balance, party.to_lead(who)
    best_rival = max(one.chips.balance for at, one in enumerate(party.people) if at != who)
    if party.is_last:
        needed = 2 * max(best_rival, bets[0]) - own + 1
    return next((bet for bet in bets if bet >= needed), bets[-1])


STYLES = {
    "timid": lambda party, who, bets: bets[0],
    "bold": lambda party, who, bets: bets[len(bets) // 2],
    "all-in": lambda party, who, bets: bets[-1],
    "by the standings": by_the_standings,
}


def blackjack_nets(seats, shoe, shuffle):
    round = blackjack.deal(RULES, *seats[0], shoe, shuffle, seats[1:])
    while round.is_open:
        spare = sum(seats[round.turn]) - round.staked
        hand = bytes(sorted(round.hands[round.active].cards.translate(POINTS)))
        move, moves = Move.DECLINE, blackjack.legal_moves(round, spare)
        if round.phase is Phase.PLAYING:
            move = next(one for one in BOOK[POINTS[round.dealer[0]]][hand] if one in moves)
        round = blackjack.play(round, move, spare, shuffle)
    return [payouts.payout(seat) - seat.staked for seat in round.seats], round.shoe


def poker_nets(seats, shoe, shuffle):
    nets = []
    for bet, _ in seats:
        round = poker.deal(MACHINE, bet, DECK, shuffle)
        hold = rank_plays(Deal(MACHINE, round.dealt).answer())[0]
        held = round._replace(held=tuple(bool(hold >> at & 1) for at in range(5)))
        nets.append(poker.payout(poker.draw(held)) - bet)
    return nets, shoe


GAMES = {"blackjack": (blackjack_nets, RULES.min_bet), "poker": (poker_nets, 5)}
PLAIN_WIN = {"blackjack": 1, "poker": 3}  # net, for each chip bet: even money, and a straight


def is_open(party):
    """Whether, at the bets as placed, a plain win could put either of two people first."""
    people = [party.people[who] for who in party.seated]
    floors = [one.chips.balance - one.bet for one in people]
    return (
        sum(
            one.chips.balance + PLAIN_WIN[party.game] * one.bet
            > max(floors[:at] + floors[at + 1 :])
            for at, one in enumerate(people)
        )
        >= 2
    )


def play(game, styles, rounds, chance):
    """The winner's seat, and whether it was open at the last deal."""

    def shuffle(cards):
        return bytes(chance.sample(cards, len(cards)))

    (nets_of, step), shoe = GAMES[game], Shoe()
    party = Party.of(game, None, rounds, dict.fromkeys(map(str, range(len(styles))), 0), step)
    while True:
        for who in party.waiting:
            party = party.with_person(
                who, placed=STYLES[styles[who]](party, who, party.bets_for(who))
            )
        party = party.after_deal()
        if party.round == rounds:
            was_open = is_open(party)
        people = [party.people[who] for who in party.seated]
        nets, shoe = nets_of(
            [(one.bet, one.chips.balance - one.bet) for one in people], shoe, shuffle
        )
        for who, one, net in zip(party.seated, people, nets, strict=True):
            party = party.with_person(who, chips=one.chips.restart(one.chips.balance + net))
        party = party._replace(seated=())
        if party.is_won:
            return party.people.index(party.leaders[0]), was_open
        party = party.next_round()


def minutes(game, chance):
    """Four people and five rounds on the real cabinet, from START to the podium."""
    cabinet = Cabinet("cabinet.delay_scale=1", f"cabinet.games={game}")
    cabinet.daemon.state = stir(cabinet.daemon.state, [chance.random()])
    cabinet.menu("PARTY", "PEOPLE", "PEOPLE", "START")
    start = cabinet.clock.now
    while cabinet.settle() or "REMATCH" not in cabinet.frame.labels.values():
        cabinet.wait(THINKING)
        scene, key = cabinet.frame.scene, Key.DEAL
        if isinstance(scene, FiveCards):
            cabinet.wait(THINKING)
            cabinet.press(Key.ONE, Key.TWO)
        elif cabinet.saved.in_round and not cabinet.daemon.state.view.pause:
            hand = next(hand for hand in scene.hands if hand.active)
            key = "NO" if "NO" in cabinet.offers else "HIT" if hand.total < 16 else "STD"
        cabinet.press(key)
    return (cabinet.clock.now - start) / 60


def main(parties=5000):
    chance, plain = random.Random(1), ["timid", "bold", "all-in"]
    for game in GAMES:
        times = sorted(minutes(game, chance) for _ in range(9))
        print(f"{game}: five rounds for four take {times[4]:.1f} minutes, at most {times[-1]:.1f}")
        for people, rounds in ((2, 5), (4, 3), (4, 5), (6, 5), (4, 10), (4, 20)):
            results = [
                play(game, chance.choices(plain, k=people), rounds, chance) for _ in range(parties)
            ]
            wins = Counter(winner for winner, _ in results)
            unfair = max(abs(wins[seat] / parties - 1 / people) for seat in range(people))
            print(
                f"{game}, {people} people, {rounds} rounds: open at the last deal "
                f"{sum(was_open for _, was_open in results) / parties:.1%}, "
                f"furthest seat from fair {100 * unfair:.1f} points"
            )
        for styles in (["by the standings", "all-in"], list(STYLES)):
            wins = Counter()
            for _ in range(parties):
                seated = chance.sample(styles, len(styles))
                wins[seated[play(game, seated, 5, chance)[0]]] += 1
            print(f"{game} wins:", ", ".join(f"{one} {wins[one] / parties:.1%}" for one in styles))
