import signal

import pytest

from appliance.config import paths, reading
from tests.terminal import Terminal

PLAY = ("play", "--set", "cabinet.delay_scale=0", "--config", "/dev/null")


def test_a_hand_left_in_the_middle_is_there_on_return():
    with Terminal(*PLAY) as terminal:
        terminal.expect("║ DEAL ║")
        terminal.type("\r")
        while terminal.expect("▒", " + ") == " + ":
            terminal.type(" ")
        hand = terminal.lcd
        terminal.process.kill()
    assert paths.personal_eeprom().stat().st_size == 256 * 1024
    with Terminal(*PLAY) as terminal:
        terminal.expect("║ HINT ║")
        assert terminal.lcd == hand
        terminal.type("\x1b[15~q")  # F5 has a 1 and a 5 in it
        assert terminal.finish() == 0
        assert terminal.is_restored


@pytest.mark.parametrize("leave", ["\x03", signal.SIGTERM])
def test_the_terminal_is_restored_when_play_ends(leave):
    with Terminal(*PLAY) as terminal:
        terminal.expect("║ DEAL ║")
        (terminal.type if isinstance(leave, str) else terminal.process.send_signal)(leave)
        assert terminal.finish() == 0
        assert terminal.is_restored


def test_play_without_a_terminal_says_that_it_needs_one(command):
    result = command("play")
    assert (result.status, "needs a terminal" in result.err) == (1, True)


def test_an_installed_cabinets_eeprom_is_never_played_on(command, tmp_path):
    reading.SYSTEM_FILE.write_text(f"[cabinet]\neeprom = {tmp_path}/real")
    for path in (tmp_path / "real", paths.INSTALLED_EEPROM):
        assert "belongs to the installed cabinet" in command("play", "--eeprom", path).err


def test_leaving_with_the_image_gone_does_not_claim_that_it_is_saved():
    with Terminal(*PLAY) as terminal:
        terminal.expect("║ DEAL ║")
        paths.personal_eeprom().unlink()
        terminal.type("q")
        assert (terminal.finish(), b"was not saved" in terminal.output) == (1, True)


def test_arrows_escape_and_a_typed_name_work_in_the_terminal():
    with Terminal(*PLAY) as terminal:
        terminal.expect("║ DEAL ║")
        steps = [("m", ">PLAYERS"), ("\x1b[B", ">GAMES"), ("\r", ">POKER"), ("\x1b", ">GAMES")]
        steps += [("\x1b[A", ">PLAYERS"), ("\r", ">GUEST"), ("\x1b[B", ">NEW"), ("\r", "Backspace")]
        for typed, then in [*steps, ("Qlmx\x7fé", "[É]"), ("\r", "QLMÉ 500")]:
            terminal.type(typed)
            terminal.expect(then)
        terminal.type("q")
        assert terminal.finish() == 0
