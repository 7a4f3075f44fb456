import json
from functools import partial

import pytest

from appliance import simulator
from appliance.games.blackjack.commands.autoplay import autoplay
from appliance.games.blackjack.rules.house_rules import HUNDRED_POINT
from appliance.games.catalogue import GAMES

POKER_DEVIATION = 4.42  # of one 9/6 round under best play


@pytest.mark.parametrize("typed", ["10 6", "t,6", "K 6", "kd, 6♠", "Q6", "6h 10s", "T 6."])
def test_advise_reads_cards_as_people_type_them(command, typed):
    plain = command("advise", "blackjack", "T 6", "--up", "T", "--json").out
    assert json.loads(plain)["best"] == "surrender"
    assert command("advise", "blackjack", typed, "--up", "jc", "--json").out == plain


@pytest.mark.parametrize(
    ("typed", "heading"),
    [
        ("8,8 vs A", "8 8 (16) against A: split"),
        ("a pair of 8s against the dealer's ace", "8 8 (16) against A: split"),
        ("aces v. 6", "A A (soft 12) against 6: split"),
        ("Ace-5 versus six", "A 5 (soft 16) against 6: double"),
        ("A-7 against a 9", "A 7 (soft 18) against 9: hit"),
        ("22 vs 7", "2 2 (4) against 7: split"),
        ("16v10", "hard 16 against T: surrender, or hit if you may not"),
        ("Soft 18 vs. 9.", "soft 18 against 9: hit"),
        ("s18 vs 3", "soft 18 against 3: double, or stand if you may not"),
        ("hard 21 vs 2", "hard 21 against 2: stand"),
    ],
)
def test_advise_understands_a_hand_in_the_tables_words(command, typed, heading):
    assert command("advise", "blackjack", *typed.split()).out.startswith(heading + "\n")


def test_a_total_is_answered_from_the_chart_and_says_so(command):
    asked = ("advise", "blackjack", "16", "--up", "10")
    assert "from the basic-strategy chart" in command(*asked).out
    assert json.loads(command(*asked, "--json").out) == {"best": "surrender", "line": "hard 16"}
    assert ": hit\n" in command(*asked, "--set=blackjack.surrender=no").out


@pytest.mark.parametrize(
    "typed",
    [
        "[Kh Qs Jd 9c 2s]",
        "['KH', 'QS', 'JD', '9C', '2S']",
        "♥K ♠Q ♦J ♣9 ♠2",
        "♥K♠Q♦J♣9♠2",
        "♥ K ♠ Q ♦ J ♣ 9 ♠ 2",
        "HK SQ DJ C9 S2",
        "K♥\ufe0e Q♠\ufe0f J ♦ 9♧ 2♠\ufe0e",
        "king of hearts, queen of spades, jack of diamonds, 9 clubs and deuce of spades",
    ],
)
def test_advise_reads_suits_as_people_type_them(command, typed):
    plain = command("advise", "poker", "KH QS JD 9C 2S").out
    assert command("advise", "poker", typed).out == plain != ""


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["blackjack", "T 1", "--up=5"], "'1' is not a card"),
        (["blackjack", "T", "--up=5"], "at least two"),
        (["blackjack", "T 6"], "--up"),
        (["blackjack", "T 6 vs 9", "--up=5"], "one upcard"),
        (["blackjack", "soft 11", "--up=5"], "from 12 to 21"),
        (["blackjack", "hard 22", "--up=5"], "from 4 to 21"),
        (["blackjack", "a king and a 6", "--up=5"], "may or may not be an ace"),
        (["blackjack", "T 6 9", "--up=5"], "bust, at 25"),
        (["ten-point", "2 2 2 2", "--up=2"], "5 cards of rank 2: 1 deck holds 4"),
        (["hundred-point", "KD 2", "--up=KD"], "2 of KD"),
        (["poker", "KD AH TD 8H"], "five cards"),
        (["poker", "K A T 8 2"], "suits"),
        (["poker", "KD KD TD 8H 2H"], "2 of KD"),
    ],
)
def test_an_impossible_hand_gets_a_clear_error(command, words, cause):
    result = command("advise", *words)
    assert (result.status, cause in result.err) == (2, True), result.err


def test_the_chart_follows_the_house_rules(command):
    def chart(*flags):
        lines = command("odds", *flags, "--chart").out.splitlines()
        return {line[:10].strip(): line[10:].split() for line in lines}

    casino = chart("blackjack")
    assert casino["hard 16"] == ["S"] * 5 + ["H"] * 2 + ["Rh"] * 3
    assert casino["soft 18"] == ["S", "Ds", "Ds", "Ds", "Ds", "S", "S", "H", "H", "H"]
    assert casino["pair 9"] == list("PPPPPSPPSS")
    assert chart("hundred-point")["hard 11"] == ["H"] * 10


@pytest.mark.parametrize("game", GAMES)
def test_simulate_agrees_with_odds(command, game):
    rounds = 40_000 if game == "blackjack" else 10_000
    played = json.loads(command("simulate", game, "--rounds", rounds, "--seed=1", "--json").out)
    exact = json.loads(command("odds", game, "--json").out)["return"]
    assert played["rounds"] == rounds
    # So few poker rounds seldom hold a royal, and then understate their own error.
    error = POKER_DEVIATION / rounds**0.5 if game == "poker" else played["stderr"]
    assert abs(played["return"] - exact) < 3 * error < 0.14


def test_a_seed_repeats_exactly_on_any_number_of_cores():
    play = partial(autoplay, HUNDRED_POINT)

    def net_counts(seed, workers):
        return list(simulator.simulate(play, simulator.BATCH + 500, seed, workers))[-1]

    assert net_counts(5, 1) == net_counts(5, 2)
    assert simulator._play_batch(play, 500, 5, 0) != simulator._play_batch(play, 500, 6, 0)


def test_a_total_that_only_a_pair_makes_mentions_splitting(command):
    said = [command("advise", "blackjack", f"soft {total} vs 6").out for total in (12, 13)]
    assert ["split" in text for text in said] == [True, False]


def test_an_unknown_flag_brings_the_usage_of_its_own_command(command):
    result = command("simulate", "blackjack", "--hands", "1000")
    assert (result.status, "[--rounds N]" in result.err) == (2, True)


def test_a_named_table_replaces_the_files_rules_and_set_still_wins(command, tmp_path):
    (tmp_path / "conf").write_text("[blackjack]\ndouble_on = any\nsurrender = yes\n")

    def moves(*flags):
        words = ["advise", "blackjack", "5 4", "--up=6", "--config", tmp_path / "conf", "--json"]
        return set(json.loads(command(*words, *flags).out)["ev"]) - {"hit", "stand"}

    assert moves() == moves("--table=house") == {"double", "surrender"}
    assert moves("--table", "Reno") == set()
    assert moves("--set=blackjack.double_on=9-11", "--table=reno") == {"double"}


def test_an_unknown_table_is_refused_with_the_known_ones(command):
    refusal = command("odds", "poker", "--table=strip")
    assert (refusal.status, "house, jacks, bonus" in refusal.err) == (2, True)


def test_the_chart_and_the_simulator_follow_the_table(command):
    chart = json.loads(command("odds", "blackjack", "--table=europe", "--chart", "--json").out)[
        "chart"
    ]
    assert (chart["hard 11"]["T"], chart["pair 8"]["T"], chart["soft 17"]["5"]) == ("H", "H", "H")
    played = command("simulate", "poker", "--table=DEUCES", "--rounds=3000", "--seed=1", "--json")
    assert json.loads(played.out)["return"] == pytest.approx(0.97, abs=0.1)


def at_reno(command, verb, *flags):
    return json.loads(command(verb, "blackjack", *flags, "--table=reno", "--json").out)


@pytest.mark.parametrize(
    "typed", [["1-2-4"], ["1 2 4"], ["1", "2", "4"], ["1,", "2,", "4"], ["[1, 2, 4]"], ["1,2,4,4"]]
)
def test_ramps_are_read_as_people_type_them(command, typed):
    plain = at_reno(command, "odds", "--ramp", "1,2,4")
    assert plain["win_per_100"] > 0
    assert at_reno(command, "odds", "--ramp", *typed) == plain


def test_odds_and_simulate_give_a_ramp_the_same_keys(command):
    flags = "--ramp=1,2,4,8,12", "--bankroll=1,000"
    exact = at_reno(command, "odds", *flags)
    played = at_reno(command, "simulate", *flags, "--rounds=5000", "--seed=1")
    assert set(exact) == {"return", "win_per_100", "sd_per_100", "n0", "risk_of_ruin"} < set(played)
    assert played["sd_per_100"] == pytest.approx(exact["sd_per_100"], rel=0.1)
    assert 0 < exact["risk_of_ruin"] < 0.05


def test_a_losing_ramp_has_no_n0(command):
    losing = at_reno(command, "odds", "--ramp=4,1", "--bankroll=500")
    assert (losing["n0"], losing["risk_of_ruin"]) == (None, 1)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        *(
            (f"odds blackjack --ramp={bad}", "not a ramp")
            for bad in ("", "01,2", "1,-2", "-1,2", "1,,2", "1.5", "lots")
        ),
        ("odds blackjack --ramp=" + "1," * 22, "ends by"),
        ("simulate blackjack --ramp=1,51", "up to 50"),
        ("odds blackjack --bankroll=100", "needs a ramp"),
        ("odds blackjack --ramp=1,2 --bankroll=0", "more than 0"),
        ("odds blackjack --ramp=1,2 --bankroll=9 --html", "Choose --html or --bankroll"),
        ("odds poker --ramp=1,2", "poker has no --ramp"),
        ("simulate ten-point --ramp=1,2", "ten-point has no --ramp"),
        ("advise hundred-point 16 --up=T --true-count=0", "has no --true-count"),
        ("advise blackjack 16 --up=T --true-count=nan", "Write a number"),
    ],
)
def test_a_bad_question_about_counting_gets_a_clear_error(command, words, cause):
    result = command(*words.split())
    assert (result.status, cause in result.err) == (2, True), result.err


@pytest.mark.parametrize(
    ("hand", "count", "best"),
    [
        ("T 2 vs 3", "+3", "stand"),
        ("T 2 vs 3", "0", "hit"),
        ("12 vs 4", "-2", "hit"),
        ("12 vs 4", "1", "stand"),
        ("T 4 2 vs T", "-0.5", "hit"),
        ("T 4 2 vs T", "0.5", "stand"),
        ("T T vs 6", "40", "split"),
        ("A T vs 6", "40", "stand"),
        ("21 vs 6", "-40", "stand"),
    ],
)
def test_advice_follows_the_true_count(command, hand, count, best):
    said = command("advise", "blackjack", hand, "--true-count", count, "--json").out
    assert json.loads(said)["best"] == best


def test_a_counter_insures_from_plus_three(command):
    said = [at_reno(command, "advise", "T 9 vs A", "--true-count", n) for n in ("2.9", "3")]
    assert [facts["insure"] for facts in said] == [False, True]
