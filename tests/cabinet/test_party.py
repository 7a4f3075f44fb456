import json
import random
from dataclasses import replace

import pytest

from appliance.games.blackjack.rules import payouts
from appliance.games.poker import engine as poker
from appliance.model.party import Contestant, Party
from appliance.model.purse import Purse
from appliance.panel.frame import Sound
from appliance.panel.keys import Key
from appliance.panel.words import in_full
from tests.rig import Cabinet, saved_game
from tests.storage.states import player, sample

WIN, LOSS, PUSH = "TS TH", "TS 8H", "TS 9H"  # against a 19


def party(*overrides, people=2, game="blackjack"):
    """Three rounds, for ANN, BOB and anyone else."""
    roster = player("ANN", 1194), player("BOB", 515)
    cabinet = Cabinet(*overrides, saved=saved_game(game, roster=roster))
    cabinet.press("DEAL")
    cabinet.menu("PARTY", *["PEOPLE"] * (people - 2), *["ROUNDS"] * 4, "START")
    return cabinet


def deal(cabinet, *hands, dealer="TC 9D", then=""):
    """Anyone who has not yet bet takes the bet on offer."""
    firsts, seconds = zip(*map(str.split, (*hands, dealer)), strict=True)
    cabinet.stack(" ".join([*firsts, *seconds, then]))
    while not cabinet.saved.contest.seated:
        cabinet.press("DEAL")
    cabinet.settle()


def play(cabinet, *hands):
    """A whole round, as far as the standings after it."""
    deal(cabinet, *hands)
    for key in (*["STD"] * len(hands), "DEAL"):
        cabinet.take_turns(key)
        cabinet.settle()


def to_the_last_round(cabinet):
    for _ in range(2):
        play(cabinet, *[PUSH] * len(cabinet.saved.contest.people))
        cabinet.press("DEAL")


def chips(cabinet):
    return [one.chips.balance for one in cabinet.saved.contest.people]


def test_everyone_bets_then_plays_in_turn_against_one_dealer_and_all_are_paid():
    cabinet = party(people=3)
    assert cabinet.screen == [
        "ANN          BETS 20",
        "WIN 10 TO LEAD      ",
        "1 ANN 500  1 BOB 500",
        "DEAL: OK     +  MAX ",
    ]
    cabinet.press("DEAL", "+", "DEAL", "MAX")
    assert "1. BOB 500 bets 30" in cabinet.frame.lines
    deal(cabinet, "8S 8H", WIN, LOSS, then="3D TD TH")
    assert cabinet.screen[1:3] == ["ANN 8♠ 8♥         16", "BET 20       ANN 480"]
    cabinet.take_turns("SPL", "DBL", "STD")
    assert cabinet.screen[2:] == ["BOB'S GO            ", "     PRESS DEAL     "]
    cabinet.press("DEAL")
    assert cabinet.screen[1:3] == ["BOB T♠ T♥         20", "BET 30       BOB 470"]
    cabinet.menu("EVERYONE'S CARDS")
    assert [row[:12].strip() for row in cabinet.read() if row] == [
        "DEALER T♣ ▒",
        "ANN 8♠ 3♦ T♦",
        "ANN 8♥ T♥",
        "BOB T♠ T♥",
        "RED T♠ 8♥",
    ]
    cabinet.leave()
    cabinet.take_turns("STD", "STD")
    assert cabinet.screen[1:3] == ["ANN           WON 20", "BOB           WON 30"]
    assert chips(cabinet) == [520, 530, 250]
    cabinet.press("DEAL")
    assert cabinet.screen[:2] == ["  AFTER ROUND 1/3   ", "SMALLEST BET NOW 130"]
    cabinet.press("DEAL")
    assert cabinet.screen[:2] == ["BOB         BETS 130", "YOU LEAD            "]


def test_everyone_is_offered_insurance_before_the_peek_and_a_blackjack_has_no_turn():
    cabinet = party(people=3)
    deal(cabinet, WIN, "AS KH", LOSS, dealer="AC 7D")
    cabinet.press("YES", "GO ON", "NO", "YES", "GO ON", "STD")
    assert cabinet.shows("RED T♠ 8♥")
    cabinet.take_turns("STD")
    assert chips(cabinet) == [510, 530, 490]


def test_the_dealers_draw_is_drawn_out_and_then_each_is_paid_in_turn():
    cabinet = party("cabinet.delay_scale=1")
    deal(cabinet, WIN, LOSS, dealer="TC 4D", then="5D")
    cabinet.take_turns("STD")
    cabinet.settle()
    cabinet.take_turns("STD")
    rows = [" ".join(screen[2].split()) for screen in cabinet.watch(8)]
    assert rows[1:6] == [
        "NOW THE DEALER...",
        "14, AND MUST DRAW",
        "THE DEALER HAS 19",
        "WON 20 ANN 520",
        "LOST 20 BOB 480",
    ]


def test_nobody_bets_over_half_until_the_last_round_and_nobody_is_ever_out():
    cabinet = party()
    cabinet.press("MAX", "DEAL")
    play(cabinet, LOSS, PUSH)
    cabinet.press("DEAL")
    assert "MAX" in cabinet.lit
    cabinet.press("DEAL")
    assert (cabinet.screen[0], cabinet.lit) == ("ANN         BETS 130", {"DEAL", "MENU"})
    play(cabinet, PUSH, LOSS)
    cabinet.press("DEAL")
    assert (chips(cabinet), "Topped up to 250" in cabinet.frame.lines) == ([120, 500], True)
    play(cabinet, WIN, LOSS)
    assert chips(cabinet) == [500, 250]


def test_one_key_dials_the_bet_that_would_take_the_lead():
    cabinet = party()
    cabinet.press("DEAL", *["+"] * 13)
    play(cabinet, PUSH, WIN)
    cabinet.press("DEAL", "DEAL", "LEAD")
    assert cabinet.screen[:2] == ["ANN         BETS 160", "WIN 160 TO LEAD     "]


def test_a_secret_bet_shows_nowhere_until_they_are_all_revealed(command, tmp_path):
    def seen(cabinet):
        (tmp_path / "image").write_bytes(cabinet.chip.image)
        status = command("status", "--json", "--eeprom", tmp_path / "image").out
        frames = [cabinet.frame]
        cabinet.menu("STANDINGS")
        frames.append(cabinet.frame)
        cabinet.leave()
        return json.loads(status), [(frame.scene, frame.labels, frame.lamps) for frame in frames]

    low, high = party(), party()
    for cabinet, keys in ((low, ["DEAL"]), (high, ["MAX", "DEAL"])):
        to_the_last_round(cabinet)
        cabinet.press(*keys)
        cabinet.power_cycle()
    assert seen(low) == seen(high) and seen(high)[0]["party"]["turn"] == "BOB"
    high.press("+", "DEAL")
    assert high.frame.lines[1:4] == ("The bets are...", "1. ANN 500 of 500", "1. BOB 260 of 500")
    play(high, WIN, WIN)
    assert (chips(high), high.shows("ANN WINS!")) == ([1000, 760], True)


def test_a_tie_is_played_off_by_the_leaders_alone_who_stay_ahead_of_the_rest():
    cabinet = party(people=3)
    to_the_last_round(cabinet)
    play(cabinet, WIN, WIN, PUSH)  # RED, ANN and BOB
    assert cabinet.shows("A TIE AT THE TOP!")
    cabinet.press("DEAL", "MAX", "DEAL", "+", "DEAL")
    assert cabinet.frame.scene.title == "Tie-break"
    play(cabinet, LOSS, LOSS)
    assert cabinet.frame.lines[1:6] == (
        "RED WINS!",
        "1. RED 490 tie-break",
        "2. ANN 0 tie-break",
        "3. BOB 500",
        "Those in the tie-break rank first",
    )


def test_a_secret_bet_starts_at_the_smallest_whatever_was_bet_before():
    cabinet = party()
    to_the_last_round(cabinet)
    state, smallest = cabinet.daemon.state, cabinet.saved.contest.smallest
    bold = state.saved.contest
    for who in range(len(bold.people)):
        bold = bold.with_person(who, bet=smallest + 5 * bold.step)
    cabinet.daemon.state = replace(state, saved=replace(state.saved, contest=bold))
    assert in_full(cabinet.frame.scene.headline.value) == f"BETS {smallest}"


def test_a_party_ends_with_a_ceremony_awards_and_a_running_score():
    cabinet = party("cabinet.delay_scale=0.05", "sound.pin=4")
    for match in range(2):
        to_the_last_round(cabinet)
        hands = ["TS 6H", WIN] if match else [WIN, "TS 6H"]  # the first seat moves on
        deal(cabinet, *hands)
        for _ in hands:
            cabinet.take_turns("STD")
            cabinet.settle()
        cabinet.touch(Key.DEAL, after=0.7)
        sounds = set()
        while not cabinet.shows("WINS!"):
            sounds.add(cabinet.daemon.frame.sound)
            cabinet.wait(0.003)
        assert Sound.JACKPOT in sounds and cabinet.frame.scene.podium
        assert {"ANN WINS!", "Best play ANN", "Best luck ANN"} <= set(cabinet.frame.lines)
        assert ("Parties won ANN 2" in cabinet.frame.lines) == bool(match)
        cabinet.press("REMATCH")
        assert chips(cabinet) == [500, 500]


def test_a_party_gives_each_person_a_hint_per_three_rounds_and_charges_once_per_decision():
    cabinet = party()
    deal(cabinet, "2S 3H", LOSS, then="2D")
    cabinet.press("HINT")
    assert "0 hints left" in cabinet.frame.lines
    cabinet.power_cycle()
    cabinet.press("HINT")
    assert cabinet.shows("HINT: HIT")
    cabinet.take_turns("HIT")
    assert "HINT" not in cabinet.lit
    cabinet.press("STD", "DEAL")
    assert "HINT" in cabinet.lit


def test_at_poker_all_hold_and_then_the_draws_are_shown_one_after_another():
    cabinet = party("cabinet.delay_scale=1", game="poker")
    cabinet.stack("KD KH 4S 9D 7C KS 2H 8C")
    cabinet.press("DEAL", "DEAL")
    cabinet.settle()
    cabinet.press(Key.ONE, Key.TWO, "DEAL")
    cabinet.settle()
    assert (cabinet.screen[0], chips(cabinet)) == ("BET 10       BOB 240", [240, 240])
    cabinet.press_firmly("DEAL")
    rows = [" ".join(screen[0].split()) for screen in cabinet.watch(12)]
    assert [*dict.fromkeys(rows)][:3] == ["BET 10 ANN 240", "PAID 30 ANN 270", "BET 10 BOB 240"]
    assert "ANN THREE OF A KIND: WON 20" in cabinet.frame.lines


def test_a_party_can_be_abandoned_in_mid_hand_and_returns_to_the_interrupted_game():
    cabinet = Cabinet()
    before = cabinet.saved.player
    cabinet.menu("PARTY", "GAME", "START")
    cabinet.press("DEAL", "DEAL", "DEAL")
    assert (cabinet.saved.game, cabinet.saved.in_round) == ("poker", True)
    cabinet.menu("ABANDON")
    cabinet.confirm()
    saved = cabinet.saved
    assert (saved.contest, saved.rounds, saved.game, saved.player) == (
        None,
        {},
        "blackjack",
        before,
    )


def test_it_keeps_its_rules_and_its_game_when_the_settings_change():
    cabinet = party("blackjack.min_bet=3")
    cabinet.configure("cabinet.games=poker", "blackjack.blackjack_pays=6:5")
    cabinet.power_cycle()
    deal(cabinet, "AS KH", "AH KS")
    assert chips(cabinet) == [159, 159]


def alone(seat):
    """What the same cards and moves pay someone who has the table to themselves."""
    if isinstance(seat, poker.Round):
        return poker.payout(poker.draw(poker.Round(seat.rules, seat.bet, seat.deck, seat.held)))
    return payouts.payout(seat._replace(before=(), after=()))


@pytest.mark.parametrize("seed", range(6))
def test_whole_parties_of_random_play_and_power_cuts_pay_each_their_own(seed):
    chance, game = random.Random(seed), ["blackjack", "blackjack", "poker"][seed % 3]
    cabinet = party("blackjack.decks=1", people=6 - seed % 5, game=game)
    before, nets = cabinet.saved, [0] * 6
    for _ in range(600):
        saved = cabinet.saved
        others = (
            saved.player._replace(reviews=()),
            saved.roster,
            saved.player.last_rounds,
            saved.sitting,
        )
        assert others == (before.player, before.roster, (), before.sitting)
        if "REMATCH" in cabinet.frame.labels.values():
            break
        if chance.random() < 0.1:
            cabinet.power_cycle()
            assert cabinet.daemon.state.committed == saved
            cabinet.settle()
        live = sorted(cabinet.frame.live - {Key.MENU})
        cabinet.press(chance.choice(live + [Key.DEAL] * 4 * (Key.DEAL in live)))
        after = cabinet.saved
        staked = [0] * 6
        if after.contest.seated:
            has_ended = not after.in_round and (saved.in_round or not saved.contest.seated)
            for who, seat in zip(after.contest.seated, after.round.seats, strict=True):
                nets[who] += alone(seat) - seat.staked if has_ended else 0
                staked[who] = seat.staked if after.in_round else 0
        for who, one in enumerate(after.contest.people):
            assert one.chips.paid - one.chips.wagered == nets[who] - staked[who]
    assert cabinet.saved.contest.is_won
    cabinet.press("END")
    assert (cabinet.saved.contest, cabinet.saved.player) == (None, before.player)


def test_a_party_from_format_3_finishes_its_hand_and_the_rest_then_play_together():
    cabinet = Cabinet(image=sample("v3-open-party"))
    old = cabinet.saved.contest
    assert (len(old.seated), cabinet.saved.in_round, len(old.waiting) > 0) == (1, True, True)
    while len(cabinet.saved.contest.waiting) == len(old.waiting):
        cabinet.press(next(key for key in ("STD", "DEAL") if key in cabinet.lit))
    assert (cabinet.saved.contest.seated, cabinet.saved.contest.round) == (
        tuple(old.waiting),
        old.round,
    )


def test_the_first_seat_moves_on_with_each_round_and_each_rematch():
    people = tuple(Contestant(name, Purse()) for name in "ABC")
    first = Party("blackjack", None, 5, people, 10)
    assert [first._replace(round=round).waiting[0] for round in (1, 2, 3, 4)] == [0, 1, 2, 0]
    assert first.with_person(2, wins=1).waiting == [1, 2, 0]


def test_a_record_whose_seats_are_not_the_rounds_is_damaged():
    cabinet = party()
    deal(cabinet, WIN, WIN)
    saved = cabinet.saved
    assert (
        saved.is_legal()
        and not replace(saved, contest=saved.contest._replace(seated=(0,))).is_legal()
    )


def test_leaders_who_tie_on_nothing_are_topped_up_and_still_level():
    cabinet = party()
    to_the_last_round(cabinet)
    cabinet.press("MAX", "DEAL", "MAX", "DEAL")
    play(cabinet, LOSS, LOSS)
    cabinet.press("DEAL")
    assert {"Win 10 to take the lead", "Topped up to 250"} <= set(cabinet.frame.lines)
    cabinet.press("DEAL", "DEAL")
    assert cabinet.screen[1] == "1. ANN    250 of 250"


def seats(cabinet):
    return [item.value for item in cabinet.frame.scene.items if item.label.startswith("SEAT")]


def test_cycling_the_number_of_people_in_a_party_keeps_their_names():
    names = ["ANN", "BOB", "CAT", "DEE"]
    cabinet = Cabinet(saved=saved_game(roster=tuple(player(name, 500) for name in names)))
    cabinet.press("DEAL")
    cabinet.menu("PARTY", *["PEOPLE"] * 5)
    assert seats(cabinet) == names


def test_of_eight_players_whoever_sets_the_party_up_is_seated_and_start_is_in_view():
    cabinet = Cabinet(saved=saved_game(roster=tuple(player(name * 3, 500) for name in "ABCDEFGH")))
    cabinet.choose("HHH")
    cabinet.menu("PARTY")
    assert seats(cabinet) == ["HHH", "AAA", "BBB", "CCC", "DDD", "EEE"]
    assert cabinet.shows("START THE PARTY") and cabinet.shows(">PEOPLE")
