"""Makes the sample images of the current format: `python -m tests.storage.samples`.

Between them they have every stored field away from its default. Run this once, when the format
is released. It writes over no sample, since a sample must stay as its release wrote it.
"""

import random
from dataclasses import replace
from fractions import Fraction

from appliance.cards.deck import DECK, parse
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.coach.decision import Decision, values_of
from appliance.games.blackjack.rules import house_rules as blackjack_rules
from appliance.games.blackjack.rules.round import Hand, Move, OtherSeat, Phase, Round
from appliance.games.poker import engine as poker
from appliance.games.poker import rules as poker_rules
from appliance.games.poker.advice import Deal
from appliance.model.book import NotableHand, RecordBook
from appliance.model.challenge import Challenge, Challenged
from appliance.model.misses import Miss
from appliance.model.party import Contestant, Party
from appliance.model.played import Played, Wager
from appliance.model.players import Options, Pace, Player, Report, Statistics
from appliance.model.practice import Practice, Progress
from appliance.model.purse import Purse
from appliance.model.question import Mark, PlayKind, Review, Training
from appliance.model.saved import HighScore, Saved, Scratch, TableChoice
from appliance.model.scorecard import JudgedBet, Scorecard, Tally, WrongCount
from appliance.model.sitting import Marks, Sitting, Staked
from appliance.model.syllabus import Syllabus
from appliance.storage import record
from tests.storage.states import IMAGES, image_of

TABLE = blackjack_rules.Rules(
    decks=2,
    dealer_hits_soft_17=True,
    blackjack_pays=Fraction(6, 5),
    double_after_split=False,
    max_hands=3,
    penetration=0.6,
    min_bet=5,
    max_bet=200,
    double_on="10-11",
    resplit_aces=True,
)
MACHINE = poker_rules.Rules("double-bonus", (9, 6, 4), short_royal=250)
OPTIONS = Options(
    sound=False,
    pace=Pace.FAST,
    training=Training.HI_LO,
    show_count=True,
    ask_count=True,
    coin=5,
    volume=2,
    indices=12,
)
MARKS = Marks(plays=12, mistakes=2, cost=1.25, unmarked=1)
CHIPS = Purse(balance=Fraction(1015, 2), rounds=4, wagered=60, paid=Fraction(135, 2), granted=500)


def shuffled(decks, seed):
    return bytes(random.Random(seed).sample(DECK * decks, 52 * decks))


def played(bet):
    return Played(
        game="blackjack",
        cards={"dealer": parse("AS 9D"), "player": parse("TH 5C 6D")},
        moves=("insure", "hit"),
        bet=bet,
        net=Fraction(bet, 2) - 1,
        over_cap=1,
        wagers={"player": Wager(bet, 2 * bet), "insurance": Wager(Fraction(bet, 2), 0)},
        variant="peek",
    )


def someone(name, number):
    return Player(
        name=name,
        purses={
            "bank": Purse(900 + number, 40, 400, 800 + number, 500),
            "ten-point": Purse(14, 3, 6, 10, 10),
        },
        options=OPTIONS,
        statistics=Statistics(
            rounds=43, wins=25, streak=2, best_streak=6, biggest_win=90, best_bank=1400, score=1200
        ),
        bets={"blackjack": 15, "poker": 3},
        reports={"blackjack": Report(30, 4, 2.5, unmarked=1, counts_asked=6, counts_right=5)},
        misses=(Miss("blackjack", "hard 16 10", times=3, run=1, rules=TABLE),),
        progress={"PAIRS": 17},
        id=number,
        ramp=(1, 3, 6, 9),
        book=RecordBook(
            hands=(
                NotableHand("FOUR DEUCES", 4900, parse("2S 2H 2D 2C 9S"), wild=1),
                NotableHand("CLEAN SPLIT", 110, parse("8S TD"), other_hands=(parse("8H 3C 9C"),)),
            ),
            runs={"plays": 7},
            best={"FOUR DEUCES": 1, "plays": 21},
            told=("FIRST STEPS",),
            accuracy=(None, 87),
            banks=(640, 900),
            rounds=9,
            plays=8,
            right=7,
        ),
        last_rounds=(played(5 + 10 * number), played(105)),
    )


def lessons():
    decision = Decision(
        TABLE,
        hand=values_of(parse("TS 6H")),
        up=10,
        unseen=values_of(shuffled(2, 1)[:70]),
        moves=(Move.HIT, Move.STAND),
        most_hands=3,
        discards=values_of(shuffled(2, 1)[73:]),
        on_table=3,
        dealt=parse("QD TS 6H"),
        syllabus=Syllabus((1, 3, 6, 9), None),
    )
    mistake = Mark(Move.HIT, 0.02, "hard 16 10", "TRUE COUNT -2", "The dealer is strong.")
    mistake = mistake._replace(rule="Index: stand from 0, else hit.", kind=PlayKind.INDEX)
    deal = Deal(MACHINE, parse("AS KS 4D 4C 9H"), coins=3)
    return (
        Review("blackjack", 41, 15, decision, Move.STAND, Training.HI_LO, mistake, taught=True),
        Review("poker", 42, 3, deal, 3, Training.COUNTER, Mark(12, 0.0, gain=0.1), True, 1, True),
    )


def finished_round(rules, seed):
    return Round(
        rules,
        bet=15,
        shoe=Shoe(shuffled(rules.decks, seed), discarded=8, drawn=13),
        dealer=parse("AS 9D"),
        hands=(Hand(parse("TH 5C 6D"), 15),),
        active=0,
        insurance=0,
        moves=(Move.HIT,),
        phase=Phase.OVER,
    )


def household():
    """Ann is at the table, between rounds."""
    held = (True, False, True, False, False)
    others = (poker.OtherSeat(3, shuffled(1, 2), held),), (poker.OtherSeat(6, shuffled(1, 3)),)
    return Saved(
        game="blackjack",
        player=someone("ANN", 1)._replace(reviews=lessons()),
        rounds={
            "blackjack": finished_round(TABLE, 4),
            "ten-point": finished_round(blackjack_rules.TEN_POINT, 5),
            "hundred-point": finished_round(blackjack_rules.HUNDRED_POINT, 6),
            "poker": poker.Round(MACHINE, 3, shuffled(1, 7), held, False, 3, *others),
        },
        chance={"lcg32": 0x1234567},
        scratch=Scratch(bank=49_500, step=3, register=77),
        scores=(HighScore(4210, "ZOË", 2), HighScore(800, "GONE", 11)),
        roster=(someone("ZOË", 2), someone(None, 3)),
        table_choices={
            "blackjack": TableChoice("custom", TABLE),
            "poker": TableChoice("bonus", MACHINE),
        },
        wrong_codes=2,
        sitting=Sitting(9, Fraction(-15, 2), (Staked("blackjack", TABLE, 135),), MARKS),
        challenges=(Challenged("ANN", "poker", 0.985, 20, 1),),
        last_player=1,
        highest_deleted_id=12,
        uncounted_shoes=("ten-point",),
    )


def in_a_party():
    """The middle one of three people has insured and split, and is on the second hand."""

    def person(name, number):
        return Contestant(name, CHIPS, 15, 5 * number, 2, 1, 1, 45, MARKS, wins=2)

    stood = OtherSeat(15, (Hand(parse("TS 9S"), 15),), Fraction(15, 2), (Move.STAND,))
    waiting = OtherSeat(15, (Hand(parse("5S 4S"), 15),), may_insure=True)
    round = finished_round(TABLE, 8)._replace(
        dealer=parse("AC 7D"),
        hands=(Hand(parse("8S TD"), 15), Hand(parse("8H 4C"), 15)),
        active=1,
        insurance=Fraction(15, 2),
        moves=(Move.SPLIT, Move.STAND),
        phase=Phase.PLAYING,
        before=(stood,),
        after=(waiting,),
    )
    people = tuple(map(person, ("ANN", "ZOË", "RED"), range(3)))
    party = Party("blackjack", TABLE, 10, people, 5, 3, (0, 1, 2), 99, OPTIONS, "poker")
    return replace(household().with_round(round), contest=party)


def scorecard():
    return Scorecard(
        index_plays=Tally(3, 2),
        insurance=Tally(1, 1),
        counts=Tally(2, 1),
        bets=Tally(4, 2),
        seconds=31.5,
        bets_far_off=1,
        underbet={"+3": 40},
        overbet={"-1": 10},
        wrong_plays=lessons()[:1],
        wrong_counts=(WrongCount(4, 5),),
        wrong_bets=(JudgedBet(5, 45, 5, 1.5, 3),),
    )


def in_a_challenge():
    challenge = Challenge("blackjack", TABLE, 20, CHIPS, 20, played(15), MARKS, 2, scorecard())
    return replace(household(), contest=challenge)


def in_practice():
    lines = (f"{kind} {total}" for kind in ("hard", "soft", "pair") for total in range(1, 22))
    always_stand = dict.fromkeys(lines, "S S S S S S S S S S")
    practice = Practice("blackjack", TABLE, CHIPS, 2, always_stand, 15, played(15))
    stood = OtherSeat(15, (Hand(parse("TS 9S"), 15),), moves=(Move.STAND,))
    round = finished_round(TABLE, 9)._replace(before=(stood, stood))
    return replace(household().with_round(round), contest=practice)


def after_the_test():
    practice = in_practice().contest._replace(
        is_test=True,
        progress=Progress.SHOE_FINISHED,
        marks=MARKS,
        scorecard=scorecard(),
        count_asked_at=13,
    )
    return replace(in_practice(), contest=practice)


SAMPLES = {
    "full-household": household,
    "full-party": in_a_party,
    "full-challenge": in_a_challenge,
    "full-practice": in_practice,
    "full-test": after_the_test,
}

if __name__ == "__main__":
    for name, state in SAMPLES.items():
        path = IMAGES / f"v{record.VERSION}-{name}.eeprom"
        if not path.exists():
            path.write_bytes(image_of(state()))
            print(f"Wrote {path}")
