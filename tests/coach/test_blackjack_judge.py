"""Whatever blackjack has taught is never marked wrong, and what it says in a reason is true."""

import random
from math import floor

import pytest

from appliance.cards.deck import DECK, RANKS
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.coach import judge
from appliance.games.blackjack.coach.bags import count_by_value
from appliance.games.blackjack.coach.chances import chances
from appliance.games.blackjack.coach.chart import LINES, UPCARDS, Cell, hand_name, line_of
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.rules import engine
from appliance.games.blackjack.rules.hands import POINTS
from appliance.games.blackjack.rules.hi_lo import INSURE_AT, running_count
from appliance.games.blackjack.rules.house_rules import HUNDRED_POINT, TEN_POINT, Rules
from appliance.games.blackjack.rules.round import Move
from appliance.games.blackjack.rules.wording import MOVES
from appliance.games.blackjack.school import printed
from appliance.games.blackjack.school.drills import SUBJECT
from appliance.games.blackjack.school.printed_indices import indices_printout
from appliance.games.blackjack.school.questions import decision_of
from appliance.games.catalogue import GAMES
from appliance.model.purse import CAP
from appliance.model.question import Training, rank_plays
from appliance.model.syllabus import Syllabus
from tests.sweeps import sweep

TABLES = {"house": Rules(), "ten-point": TEN_POINT, "hundred-point": HUNDRED_POINT}
TABLES |= {name: table.rules for name, table in GAMES["blackjack"].tables.items()}
BY_LETTER = {naming.letter: move for move, naming in MOVES.items()}


def decisions(rules, rounds):
    """From random play through real shoes, which splits whenever it can."""
    chance, shoe = random.Random(1), Shoe()

    def shuffle(cards):
        return bytes(chance.sample(cards, len(cards)))

    for _ in range(rounds):
        round = engine.deal(rules, rules.min_bet, CAP, shoe, shuffle)
        while round.is_open:
            yield (decision := Decision.of(round, CAP))
            moves = decision.moves
            move = Move.SPLIT if Move.SPLIT in moves else chance.choice([moves[0], *moves])
            round = engine.play(round, move, CAP, shuffle)
        shoe = round.shoe


def read_off_the_chart(decision, cells):
    """As a person would, from the printed letters."""
    if Move.INSURE in decision.moves:
        return Move.DECLINE
    if decision.line not in cells:  # a pair of twos or aces that may not be split
        return Move.HIT
    letters = cells[decision.line][UPCARDS.index(decision.up)].upper()
    return next((BY_LETTER[one] for one in letters if BY_LETTER[one] in decision.moves), None)


def read_off_the_indices(decision, indices):
    """With the tray judged to the nearest half. None where no one index is about this hand."""
    not_in_tray = len(decision.unseen) + decision.on_table
    true = floor(-running_count(decision.unseen) / (max(1, floor(not_in_tray / 26 + 0.5)) / 2))
    if Move.INSURE in decision.moves:
        return Move.INSURE if true >= INSURE_AT else Move.DECLINE
    place = hand_name(decision.line, " "), RANKS[decision.up - 1]
    listed = [one for one in indices if (one["hand"], one["up"]) == place]
    if len(listed) != 1 or Move.SPLIT in decision.moves:
        return None
    move = listed[0]["at_or_above" if true >= listed[0]["index"] else "below"]
    is_overridden = Move.SURRENDER in decision.moves and line_of(decision.hand)[1] >= 14
    return move if move in decision.moves and not is_overridden else None


@sweep
@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_taught_moves_are_marked_right_and_a_missed_hand_is_drilled_the_same(rules):
    cells, indices = (
        printed.chart_cells(rules, LINES),
        indices_printout(rules, Syllabus(indices=None)).facts["indices"],
    )
    misses = 0
    for decision in decisions(rules, 30):
        hint, charted = rank_plays(decision.answer())[0], read_off_the_chart(decision, cells)
        indexed = read_off_the_indices(decision, indices)
        for training in (Training.BASIC, Training.HI_LO, Training.COUNTER):
            marks = {move: judge.mark(decision, move, training) for move in decision.moves}
            taught = {Training.BASIC: [charted], Training.HI_LO: [indexed]}
            for move in (hint, *taught.get(training, [charted, indexed])):
                assert move is None or not marks[move].cost, (decision, training, move)
            for played, mark in marks.items():
                if not mark.cost:
                    continue
                misses += 1
                assert mark.cost > 0 and not marks[mark.better].cost
                again = decision_of(rules, Cell.from_key(mark.hand), Syllabus())
                assert (again[:3], again.moves) == (decision[:3], decision.moves)
                material = SUBJECT.prepare(rules, Syllabus(), "MY MISSES", (mark.hand,))
                exercise = material.exercises[mark.hand]
                assert exercise.right[0] is mark.better and played not in exercise.right
    assert misses > 60


@pytest.mark.parametrize("name", ["house", "europe", "reno", "ten-point", "hundred-point"])
def test_the_chances_in_a_reason_add_up_to_the_coachs_values(name):
    for decision in decisions(TABLES[name], 25):
        rules, hand, up, unseen = decision[:4]
        values = decision._replace(moves=(Move.STAND, Move.DOUBLE), discards=b"").answer()
        odds = chances(rules, hand, up, count_by_value(unseen))
        assert odds.standing.wins - odds.standing.loses == pytest.approx(values[Move.STAND])
        assert 2 * (odds.one_card.wins - odds.one_card.loses) == pytest.approx(values[Move.DOUBLE])
        if line_of(hand)[1] < 17:
            assert odds.standing.wins == pytest.approx(odds.dealer_busts)
        if up not in (1, 10):  # no peek changes what is left
            after = [line_of(hand + bytes([card]))[1] for card in unseen]
            better = range(max(17, line_of(hand)[1] + 1), 22)
            assert odds.busting.chance == pytest.approx(sum(one > 21 for one in after) / len(after))
            improving = sum(map(after.count, better)) / len(after)
            assert odds.improving.chance == pytest.approx(improving)


def after(seen, hand, up, moves):
    unseen = bytearray(sorted((DECK * 6).translate(POINTS)))
    for value in (*seen, *hand, up):
        unseen.remove(value)
    return Decision(Rules(), bytes(hand), up, bytes(unseen), moves, 4)


def test_a_count_worked_out_from_half_decks_is_right_and_the_judged_one_is_shown():
    offer = (Move.INSURE, Move.DECLINE)
    # +17 over 5.5 decks is +3, but over the exact 295 cards it is +2.997.
    rounded_up = after([2, 3, 4, 5, 6] * 3 + [2], [2, 3], 1, offer)
    rounded_up = rounded_up._replace(unseen=bytes(sorted(rounded_up.unseen + bytes([7, 7]))))
    assert (-running_count(rounded_up.unseen), len(rounded_up.unseen)) == (17, 295)
    assert [judge.mark(rounded_up, move, Training.HI_LO).cost for move in offer] == [0, 0]
    short = after([2, 3, 4, 5, 6] * 3, [2, 3], 1, offer)
    assert judge.mark(short, Move.INSURE, Training.HI_LO).note == "TRUE COUNT +2"


def test_a_lesson_says_what_comes_of_the_play_that_was_made():
    tens = after([], [10, 10], 7, (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER))
    values = tens.answer()
    for move, doing in (Move.SPLIT, "splitting"), (Move.HIT, "hitting loses"):
        standing, other = (round(abs(100 * values[one])) for one in (Move.STAND, move))
        nets = f"standing wins {standing} and {doing} {other}"
        assert nets in judge.mark(tens, move, Training.BASIC).reason


def test_the_chart_is_right_wherever_the_player_is_not_learning_the_index():
    """At +6, 10 v ace is a double. That is not among the best six indices."""
    moves = (Move.HIT, Move.STAND, Move.DOUBLE)
    ten = after([2, 3, 4, 5, 6] * 6 + [2, 3], [4, 6], 1, moves)
    few, every = (ten._replace(syllabus=Syllabus(indices=number)) for number in (6, None))
    assert [judge.mark(few, move, Training.HI_LO).cost > 0 for move in moves] == [
        False,
        True,
        False,
    ]
    mistake = judge.mark(every, Move.HIT, Training.HI_LO)
    assert (mistake.better, mistake.rule) == (Move.DOUBLE, "Index: double from +4, else hit.")


def test_a_mistake_is_priced_against_the_taught_play_and_not_the_best_one():
    """With only tens left, standing on 12 beats the chart's hit. Doubling is worse than both."""
    moves = (Move.HIT, Move.STAND, Move.DOUBLE)
    decision = Decision(Rules(), bytes([2, 10]), 2, bytes([9] + [10] * 30), moves, 1)
    values, mark = decision.answer(), judge.mark(decision, Move.DOUBLE, Training.BASIC)
    assert values[Move.STAND] > values[Move.HIT] + 1
    assert mark.better is Move.HIT
    assert mark.cost == pytest.approx(values[Move.HIT] - values[Move.DOUBLE])
