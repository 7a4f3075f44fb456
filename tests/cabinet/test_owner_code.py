import pytest

from appliance.model.players import Player
from appliance.model.purse import Purse
from appliance.model.saved import HighScore, Saved
from appliance.panel.keys import Key
from tests.rig import Cabinet, saved_game
from tests.storage.states import player


@pytest.fixture
def locked():
    return Cabinet("cabinet.owner_code=1153")


def guess(cabinet, digits):
    cabinet.press(*map(Key, digits), "DEAL")


def test_the_owners_code_guards_the_reset_and_is_never_shown(locked):
    locked.menu("SERVICE", "RESET")
    locked.press(*map(Key, "1153"))
    assert [row.strip() for row in locked.screen[::2]] == ["OWNER'S CODE?", "****"]
    assert "1153" not in "".join(locked.frame.lines).replace(" ", "")
    locked.press("DEAL")
    assert locked.shows("ERASE EVERYTHING?")
    locked.press("BACK", "DEAL")
    assert locked.shows("OWNER'S CODE?")


def test_the_owners_code_guards_editing_but_not_choosing_a_table(locked):
    locked.sit_at("RENO")
    locked.menu("CHANGE TABLE")
    locked.press("EDIT")
    assert locked.shows("OWNER'S CODE?")
    guess(locked, "1153")
    assert locked.shows(">CHOOSE A RULE")


@pytest.mark.parametrize("page", ["SWITCH TEST", "LAMP TEST", "LCD TEST", "POWER OFF"])
def test_the_service_tests_and_power_off_need_no_owners_code(locked, page):
    unlocked = Cabinet()
    for cabinet in (locked, unlocked):
        cabinet.menu(*([] if page == "POWER OFF" else ["SERVICE"]), page)
    assert locked.screen == unlocked.screen


def test_wrong_guesses_are_slowed_even_across_a_power_cut(locked):
    locked.menu("SERVICE", "RESET")
    for digits, wait in (("115", 2), ("11531", 5), ("5555", 15)):
        guess(locked, digits)
        assert (locked.shows(f"Wait {wait} s"), locked.lit) == (True, {"BACK", "MENU"})
        locked.wait(wait)
    guess(locked, "1111")
    locked.power_cycle()
    locked.menu("SERVICE", "RESET")
    assert locked.shows("Wait 59 s")
    locked.wait(59)
    guess(locked, "1153")
    assert (locked.shows("ERASE EVERYTHING?"), locked.saved.wrong_codes) == (True, 0)


@pytest.mark.parametrize(
    "line",
    [
        "owner_code = 41526",
        "owner_code 4152",
        "owner code: 415",
        "code = 4152",
        "owner_code = '4 1 5 2 6'",
    ],
)
def test_a_mistyped_code_stays_out_of_the_message(command, tmp_path, line):
    (tmp_path / "conf").write_text(f"[cabinet]\n{line}\n")
    for flags in (["--config", tmp_path / "conf"], ["--set", f"cabinet.{line}"]):
        refusal = command("status", *flags)
        assert refusal.status == 2
        assert "415" not in refusal.err.replace(str(tmp_path), "").replace(" ", "")


def test_status_does_not_give_the_owners_code_away(command):
    said = command("status", "--json", "--set=cabinet.owner_code=4152")
    assert (said.status, '"bank": 500' in said.out, "4152" in said.out) == (0, True, False)


def test_the_wait_after_wrong_codes_grows_to_five_minutes():
    cabinet = Cabinet("cabinet.owner_code=1153", saved=saved_game(wrong_codes=6))
    cabinet.menu("SERVICE", "RESET")
    assert cabinet.shows("Wait 299 s")


def household(*overrides):
    guest = Player(None, {"bank": Purse(700, 1, 10, 210, 500)})
    saved = Saved("blackjack", player("ANN", 12_000), roster=(guest,), scores=(HighScore(900),))
    cabinet = Cabinet("cabinet.owner_code=1153", *overrides, saved=saved)
    cabinet.press("DEAL")
    return cabinet


@pytest.mark.parametrize(
    ("path", "behind"),
    [
        (["CASH OUT"], "CASH OUT ANN?"),
        (["PLAYERS", "RENAME A PLAYER"], "RENAME WHOM?"),
        (["PLAYERS", "DELETE A PLAYER"], "DELETE WHOM?"),
        (["PLAYERS", "GUEST TAKES A NAME"], "KEEP THIS BANK"),
        (["DELETE A SCORE"], "DELETE WHICH SCORE?"),
        (["SERVICE", "RESET"], "ANN 12000"),
    ],
    ids=str,
)
def test_the_owners_code_guards_whatever_takes_away_or_renames_other_peoples_coins(path, behind):
    cabinet = household()
    cabinet.menu(*path)
    assert cabinet.shows("OWNER'S CODE?")
    guess(cabinet, "1153")
    assert cabinet.shows(behind)


def test_the_guest_needs_no_owners_code_for_their_own_bank():
    cabinet = household()
    cabinet.play_as("GUEST")
    cabinet.menu("PLAYERS", "GUEST TAKES A NAME")
    assert cabinet.shows("KEEP THIS BANK")
    cabinet.leave()
    cabinet.menu("CASH OUT")
    assert cabinet.shows("BANK 700 TO 500")


@pytest.mark.parametrize(
    ("attract_after", "sleep_after", "alone"), [(60, 600, 700), (5, 0, 6), (0, 5, 6), (0, 0, 61)]
)
def test_an_unlock_ends_when_the_cabinet_is_left_alone(attract_after, sleep_after, alone):
    rests = (f"cabinet.attract_after={attract_after}", f"cabinet.sleep_after={sleep_after}")
    cabinet = Cabinet("cabinet.owner_code=1153", *rests)
    cabinet.menu("CHANGE TABLE")
    cabinet.press("EDIT")
    guess(cabinet, "1153")
    cabinet.press("▼", "+")
    draft = cabinet.screen
    cabinet.wait(alone)
    if attract_after or sleep_after:
        cabinet.press(Key.HINT)
    assert cabinet.shows("OWNER'S CODE?")
    guess(cabinet, "1153")
    assert cabinet.screen == draft
