import pytest

from appliance.panel.keys import Key
from tests.rig import Cabinet


@pytest.fixture
def playing():
    cabinet = Cabinet()
    cabinet.deal(player="AS KH", dealer="9C 7D")
    cabinet.deal(player="TS 6H", dealer="9C 7D")
    return cabinet


def test_menu_opens_the_menu_and_inside_it_means_back(playing):
    table = playing.screen
    playing.menu("SERVICE", "METERS")
    assert playing.read()[:5] == [
        "ROUNDS             1",
        "WAGERED           20",
        "PAID              25",
        "GRANTED          500",
        "BANK             505",
    ]
    playing.press("MENU")
    assert playing.shows(">METERS")
    playing.press("BACK", "MENU", "MENU")
    assert playing.screen == table


def test_house_rules_are_those_in_force():
    cabinet = Cabinet("blackjack.blackjack_pays=6:5", "blackjack.surrender=no")
    cabinet.menu("HOUSE RULES")
    assert {"BLACKJACK PAYS   6:5", "SURRENDER         NO"} <= set(cabinet.read())


def test_sound_cannot_be_switched_on_with_no_piezo(cabinet):
    cabinet.menu("OPTIONS")
    assert (cabinet.screen[0], cabinet.shows("SOUND")) == (">PACE          USUAL", False)


def test_the_switch_test_names_key_and_pin_and_counts_bounces(playing):
    playing.menu("SERVICE", "SWITCH TEST")
    assert playing.shows("PRESS EACH KEY")
    playing.touch(Key.MENU, 0.02)
    playing.touch(Key.MENU, 0.1, after=0.0245)
    playing.wait(0.1)
    assert playing.screen[1:3] == ["KEY MENU      PIN 29", "DOWN".ljust(20)]
    playing.wait(0.1)
    assert playing.screen[2] == "UP         BOUNCES 1"


def test_the_lamp_test_lights_and_names_each_lamp(playing):
    playing.menu("SERVICE", "LAMP TEST")
    seen = []
    for _ in range(9):
        seen.append((playing.screen[1].split(), playing.bench.lit))
        playing.wait(1)
    assert [lit for _, lit in seen] == [*({key} for key in Key), set(Key)]
    assert seen[7][0] == ["LAMP", "DEAL", "PIN", "12"]


def test_the_service_tests_leave_the_round_alone_and_write_nothing(playing):
    table, writes = playing.screen, playing.chip.writes
    playing.menu("SERVICE", "SWITCH TEST")
    playing.press(*Key)
    assert playing.shows("12345HMD")
    playing.wait(10)
    playing.choose("LAMP TEST")
    playing.press(Key.MENU)
    playing.choose("LCD TEST")
    assert playing.screen == ["█" * 20] * 4
    playing.press("DEAL", "DEAL")
    assert playing.shows("♠♥♦♣ ▒ ▲▼ █")
    playing.press("DEAL", "MENU", "MENU", "MENU")
    assert (playing.screen, playing.chip.writes) == (table, writes)


@pytest.mark.parametrize("key", Key)
def test_any_key_held_at_power_on_opens_the_switch_test_and_plays_nothing(playing, key):
    table = playing.screen
    playing.cut_power()
    playing.power_on(holding=key)
    playing.wait(2.9)
    assert playing.screen == table
    playing.wait(0.2)
    assert playing.shows(f"KEY {key.upper()}")
    playing.wait(10)
    assert playing.screen == table


def test_a_dark_key_opens_the_switch_test_only_soon_after_power_on(cabinet):
    cabinet.hold(Key.ONE, 3.1)
    assert cabinet.shows("SWITCH TEST")
    cabinet.wait(11)
    cabinet.hold(Key.ONE, 3.1)
    assert cabinet.shows("PRESS DEAL")


def test_reset_waits_for_the_rounds_end_and_takes_a_long_hold(playing):
    playing.menu("SERVICE", "RESET")
    assert playing.shows("FINISH THIS ROUND")
    playing.press("MENU", "MENU", "MENU", "MENU", "SUR")
    playing.menu("SERVICE", "RESET")
    playing.hold("YES", 1.8)
    assert playing.bank == 510
    playing.hold("YES", 2.1)
    assert (playing.bank, playing.saved.player.last_rounds, playing.saved.player.bank.rounds) == (
        500,
        (),
        0,
    )
    assert playing.shows("PRESS DEAL")


def test_power_off_takes_a_long_hold_and_keeps_the_round(playing):
    playing.menu("POWER OFF")
    playing.press("YES", Key.DEAL)
    assert playing.daemon.running
    playing.hold("YES", 2.1)
    assert (playing.daemon.powering_off, playing.lit) == (True, set())
    assert playing.shows("SHUTTING DOWN")
    assert playing.saved.in_round


def test_house_rules_shows_the_rules_that_an_open_round_was_dealt_under(playing):
    playing.configure("blackjack.decks=2")
    playing.power_cycle()
    playing.menu("HOUSE RULES")
    assert playing.shows("DECKS              6")
    playing.press("MENU", "MENU", "MENU", "SUR")
    playing.menu("HOUSE RULES")
    assert playing.shows("DECKS              2")


def test_about_gives_the_version_that_the_command_does(cabinet, command):
    cabinet.menu("SERVICE", "ABOUT")
    assert cabinet.shows("VERSION " + command("--version").out.split()[1])


def test_the_first_menu_is_short_and_power_off_is_one_press_up(cabinet):
    cabinet.press("MENU")
    labels = [item.label for item in cabinet.frame.scene.items]
    assert labels == ["PLAYERS", "GAMES", "LEARN", "RECORDS", "OPTIONS", "POWER OFF"]
    cabinet.press("▲", "DEAL")
    assert cabinet.shows("POWER OFF?")


def test_someone_who_hesitates_is_told_what_the_legends_stand_for(playing):
    rows = [screen[2].strip() for screen in playing.watch(9)]
    assert rows == ["BET 10      BANK 505", "STD=STAND DBL=DOUBLE", "SUR=SURRENDER"]
    playing.press("HINT")
    assert [screen[2][:5] for screen in playing.watch(9)] == ["HINT:"]
