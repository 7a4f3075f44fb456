"""The real daemon on a real file, killed at many random moments."""

import gc
import json
import os
import random
import signal
import subprocess
import sys
from pathlib import Path

from appliance.games.catalogue import GAMES
from appliance.model.saved import Saved
from appliance.panel.keys import Key
from appliance.storage import codec
from appliance.storage.image_file import ImageFile
from appliance.storage.ledger import Ledger
from tests.rig import Cabinet
from tests.sweeps import samples

KILLS = samples(20, 200)


def test_a_killed_daemon_comes_back_in_the_state_before_or_after(tmp_path):
    root = Path(__file__).parents[2]
    words = [sys.executable, "-m", "tests.storage.test_kills", tmp_path / "eeprom"]
    result = subprocess.run(words, cwd=root, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["rounds"] > KILLS // 10


def to_plain(saved):
    return saved and codec.codec_for(Saved).write(saved)


def play_until_killed(path, diary, chance):
    """Notes each state that it is about to save, and when the save has returned."""
    save = Ledger.save

    def noted(ledger, saved):
        os.write(diary, json.dumps(to_plain(saved)).encode() + b"\n")
        save(ledger, saved)
        os.write(diary, b"saved\n")

    Ledger.save = noted
    with ImageFile(path) as eeprom:
        cabinet = Cabinet("cabinet.games=blackjack", chip=eeprom)
        # Moves that are sure to be made, so that play gets on however loaded the machine is.
        for _ in range(chance.randrange(3)):
            press_something(cabinet, chance)
        # SIGALRM is left to its default, which ends the process on the spot as SIGKILL does.
        signal.setitimer(signal.ITIMER_REAL, chance.uniform(1e-5, 0.012))
        while True:
            press_something(cabinet, chance)


def press_something(cabinet, chance):
    lit = cabinet.bench.lit - {"menu", "hint"}
    cabinet.press(Key.DEAL if Key.DEAL in lit else chance.choice(sorted(lit)))


def kill_again_and_again(path):
    """Forks, to spare each victim the time that Python and the coach take to start."""
    found = None
    cabinet = Cabinet()
    # Or most victims would die while the coach built its tables, and few in a save.
    rules = GAMES["blackjack"].defaults
    GAMES["blackjack"].coach().chart(rules)
    for _ in range(20):
        press_something(cabinet, random.Random(0))
    gc.freeze()
    for seed in range(KILLS):
        with path.with_name("diary").open("w+b") as diary:
            if not (victim := os.fork()):
                play_until_killed(path, diary.fileno(), random.Random(seed))
            assert os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1]) == -signal.SIGALRM
            diary.seek(0)
            allowed = [found]
            for line in diary.read().split(b"\n")[:-1]:
                allowed = allowed[-1:] if line == b"saved" else [*allowed, json.loads(line)]
        found = json.loads(json.dumps(to_plain(Ledger(ImageFile(path)).saved)))
        assert found in allowed, seed
    print(json.dumps(found["player"]["purses"]["bank"]))


if __name__ == "__main__":
    kill_again_and_again(Path(sys.argv[1]))
