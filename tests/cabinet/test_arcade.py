from itertools import groupby

import pytest

from appliance.hardware.piezo import TUNES
from appliance.model.players import Options
from appliance.model.purse import Purse
from appliance.model.question import Training
from appliance.model.saved import HighScore
from appliance.panel.frame import Sound
from appliance.panel.keys import SOFT_KEYS, Key
from tests.rig import Cabinet, saved_game


def backlight(cabinet):
    return cabinet.bench.bus.backpack.backlight


def test_attract_mode_shows_the_title_and_the_scores_under_chasing_lamps():
    cabinet = Cabinet(saved=saved_game("blackjack", scores=(HighScore(1250, "ADA"),)))
    writes = cabinet.chip.writes
    cabinet.wait(59.9)
    assert cabinet.shows("PRESS DEAL")
    cabinet.wait(0.2)
    chase = []
    for _ in range(8):
        chase.append(cabinet.bench.lit)
        cabinet.wait(0.25)
    assert sorted(chase, key=sorted) == [{key} for key in sorted(Key)]
    seen = "".join("".join(screen) for screen in cabinet.watch(8))
    assert "█▀▄ █   ▄▀▄" in seen
    assert "1. ADA          1250" in seen
    assert ("¿" in seen, cabinet.chip.writes) == (False, writes)


@pytest.mark.parametrize("quiet", [6, 21])
@pytest.mark.parametrize("key", Key)
def test_the_press_that_wakes_the_cabinet_does_nothing_else(key, quiet):
    cabinet = Cabinet("cabinet.attract_after=5", "cabinet.sleep_after=20")
    cabinet.deal("AS KH", "9C 7D")
    scene, writes = cabinet.frame.scene, cabinet.chip.writes
    cabinet.wait(quiet)
    assert backlight(cabinet) == (quiet < 20)
    cabinet.hold(key, 1)
    assert (cabinet.frame.scene, backlight(cabinet), cabinet.chip.writes) == (scene, True, writes)
    assert cabinet.screen[1] == "YOU A♠ K♥  BLACKJACK"


def test_attract_mode_never_abandons_an_open_round():
    cabinet = Cabinet("cabinet.attract_after=1", "cabinet.sleep_after=5")
    cabinet.deal("TS 6H", "9C 7D")
    screen = cabinet.screen
    assert {tuple(rows[:2]) for rows in cabinet.watch(8)} == {tuple(screen[:2])}
    assert (backlight(cabinet), cabinet.lit) == (False, set())
    cabinet.press(Key.ONE)
    assert (cabinet.screen[:2], cabinet.saved.round.moves, backlight(cabinet)) == (
        screen[:2],
        (),
        True,
    )


def test_a_delay_of_zero_turns_off_attract_mode_and_sleep():
    cabinet = Cabinet("cabinet.attract_after=0", "cabinet.sleep_after=0")
    assert (len(cabinet.watch(2)), backlight(cabinet)) == (1, True)


def flourish(cabinet):
    """The amounts and lamps shown from now until the keys are live."""
    steps = []
    while not cabinet.frame.live:
        cabinet.wait(0.02)
        money = next(row for row in cabinet.screen if "BANK" in row or "SHUFFLING" in row)
        if cabinet.bench.lit and not cabinet.frame.live:
            steps.append((money.split()[1::2], cabinet.bench.lit))
    return [step for step, _ in groupby(steps)]


def test_a_win_counts_up_and_a_natural_and_a_royal_take_longer():
    cabinet = Cabinet("cabinet.delay_scale=1")
    cabinet.deal("TS TH", "9C 9D")
    cabinet.settle()
    cabinet.press("STD")
    win = flourish(cabinet)
    assert win == [([str(2 * n), str(500 + 2 * n)], {key}) for n, key in enumerate(SOFT_KEYS, 1)]
    cabinet.deal("AS KH", "9C 9D")
    natural = flourish(cabinet)
    cabinet.menu("GAMES", "POKER")
    cabinet.stack("TS JS QS KS AS")
    cabinet.press("DEAL", "DEAL")
    cabinet.settle()
    cabinet.press(*SOFT_KEYS, "DEAL")
    assert len(win) < len(natural) < len(flourish(cabinet))


def at_pace(presses):
    cabinet = Cabinet("cabinet.delay_scale=1")
    cabinet.menu("OPTIONS", *["PACE"] * presses)
    cabinet.power_cycle()
    return cabinet


def test_the_fast_pace_deals_sooner_and_the_slow_pace_later():
    def seconds_to_deal(cabinet):
        cabinet.deal("TS 6H", "9C 7D")
        start = cabinet.clock.now
        cabinet.settle()
        return cabinet.clock.now - start

    usual, slow, fast = (seconds_to_deal(at_pace(presses)) for presses in range(3))
    assert 2 * fast < usual < slow / 1.4


def test_the_slow_pace_holds_alternating_lines_longer():
    def screens_in_a_while(cabinet):
        cabinet.menu("CHANGE TABLE")
        return len(cabinet.watch(13))

    assert [screens_in_a_while(at_pace(presses)) for presses in range(3)] == [7, 4, 7]


def heard(cabinet, *presses):
    tones = []
    for tick in range(400):
        cabinet.clock.after(tick * 0.005, lambda: tones.append(cabinet.bench.tone))
    cabinet.press(*presses)
    cabinet.wait(2)
    return [tone for tone, _ in groupby(tones) if tone]


def tune(sound):
    return [hertz for hertz, _ in TUNES[sound]]


def test_each_event_has_its_sound_unless_sound_is_off():
    cabinet = Cabinet("sound.pin=4")
    assert heard(cabinet, "DEAL") == tune(Sound.CLICK)
    for cards, moves, sound in [
        ("TS 9C 6H 7D KS", ["DEAL"], Sound.DEAL),
        ("", ["HIT"], Sound.BUST),
        ("AS 9C KH 7D", ["DEAL"], Sound.JACKPOT),
        ("TS 9C KH 9D", ["DEAL"], Sound.DEAL),
        ("", ["STD"], Sound.WIN),
    ]:
        if cards:
            cabinet.stack(cards)
        assert heard(cabinet, *moves) == tune(sound)
    cabinet.menu("OPTIONS", "SOUND")
    cabinet.power_cycle()
    assert heard(cabinet, "DEAL", "DEAL") == []


def test_a_tune_holds_up_no_press_and_does_not_drone_through_a_slow_save():
    cabinet = Cabinet("sound.pin=4")
    cabinet.deal("AS KH", "9C 7D")
    assert cabinet.bench.tone
    cabinet.chip.sync_time, during = 0.3, []
    cabinet.clock.after(0.15, lambda: during.append(cabinet.bench.tone))
    cabinet.deal("TS 6H", "9C 7D")
    assert (during, cabinet.shows("YOU T♠ 6♥")) == ([0], True)


def test_cashing_out_saves_the_best_bank_before_asking_for_initials(cabinet):
    cabinet.deal("AS KH", "9C 7D")
    cabinet.deal("TS 6H", "9C TD")
    cabinet.press("STD")
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    cabinet.power_cycle()
    assert (cabinet.saved.scores, cabinet.bank) == ((HighScore(515, "---", 1),), 500)
    assert cabinet.screen[::2] == ["HIGH SCORE #1    515", "      [_]_ _        "]
    writes = cabinet.chip.writes
    cabinet.press("+", ">", "+", "+", "+", "+", ">", "<", "DEAL")
    cabinet.hold("+", 0.7)
    cabinet.press("DEAL")
    assert (cabinet.saved.scores, cabinet.chip.writes) == ((HighScore(515, "ADC"),), writes + 1)
    assert cabinet.saved.player.bank.granted == 495


def test_going_broke_records_the_best_bank_in_its_place():
    scores = tuple(HighScore(bank, "OLD") for bank in (2000, 1000, 900, 800, 700))
    cabinet = Cabinet("blackjack.max_bet=1000", saved=saved_game("blackjack", scores=scores))
    for player in ("TS TH", "TS 6H"):
        cabinet.start()
        cabinet.bet_the_most()
        cabinet.deal(player, "9C TD")
        cabinet.press("STD")
    cabinet.press("DEAL", "+", "OK")
    cabinet.menu("HIGH SCORES")
    assert [row.split()[1:] for row in cabinet.read()[:5]] == [
        ["OLD", "2000"], ["OLD", "1000"], ["A--", "1000"], ["OLD", "900"], ["OLD", "800"],
    ]  # fmt: skip


def test_a_player_who_never_got_ahead_is_not_asked_for_initials():
    cabinet = Cabinet(saved=saved_game("blackjack", Purse().restart(5)))
    cabinet.press("DEAL", "DEAL")
    assert (cabinet.saved.scores, cabinet.shows("BANK 500")) == ((), True)


def test_statistics_belong_to_the_player(cabinet):
    for player in ("TS TH", "TS 9H", "TS TH", "TS 6H"):
        cabinet.deal(player, "9C TD")
        cabinet.press("STD")
    cabinet.deal("AS KH", "9C TD")
    cabinet.menu("YOUR BOOK", "BEST HANDS")
    assert [row.split()[-1] for row in cabinet.read()[4:8]] == ["3/5", "2", "15", "525"]
    cabinet.leave()
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    assert cabinet.saved.player.statistics.rounds == 0


def test_a_short_quiet_spell_interrupts_neither_a_result_nor_a_long_hold():
    cabinet = Cabinet("cabinet.attract_after=1", "cabinet.delay_scale=1")
    cabinet.deal("AS KH", "9C 7D")
    cabinet.settle()
    assert cabinet.shows("WON 15")
    cabinet.menu("POWER OFF")
    cabinet.hold("YES", 2.1)
    assert cabinet.daemon.powering_off


def test_cashing_out_waits_for_the_rounds_end(cabinet):
    cabinet.deal("TS 6H", "9C TD")
    cabinet.menu("PLAYERS")
    assert cabinet.shows("FINISH THIS ROUND")
    cabinet.hold(Key.FIVE, 2.1)
    assert (cabinet.bank, cabinet.saved.in_round) == (490, True)


def test_the_next_player_inherits_no_training_report():
    cabinet = Cabinet(saved=saved_game(options=Options(training=Training.BASIC)))
    cabinet.deal("5S 6H", "6C TD", "2S")
    cabinet.press("STD")
    assert cabinet.report.mistakes == 1
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    assert (cabinet.saved.player.reports, cabinet.saved.player.reviews) == ({}, ())


@pytest.mark.parametrize("page", ["LAMP TEST", "LCD TEST", "GENERATOR TEST", "PAYOFF TEST", None])
def test_attract_mode_covers_no_test_and_no_notice(page):
    cabinet = Cabinet("cabinet.attract_after=1", image=b"" if page else bytes(32768))
    if page:
        cabinet.menu("SERVICE", page)
    top = cabinet.screen[0]
    assert {screen[0] for screen in cabinet.watch(3)} == {top}


def test_going_broke_keeps_the_statistics_and_the_last_rounds():
    cabinet = Cabinet(saved=saved_game(bank=Purse().restart(10)))
    cabinet.deal("TS 6H", "TC TD")
    cabinet.press("STD", "DEAL")
    assert (cabinet.bank, cabinet.saved.player.statistics.rounds) == (500, 1)
    cabinet.menu("LAST TEN ROUNDS")
    assert cabinet.shows("LOST 10")
