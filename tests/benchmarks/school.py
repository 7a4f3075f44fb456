"""How soon a drill's next question is ready, and how well its choice of hand teaches."""

from statistics import median

from appliance.games.catalogue import GAMES
from appliance.machine.step import step
from appliance.panel.keys import Key, Press, Release
from tests.benchmarks.coach import command, row, timed
from tests.rig import Cabinet
from tests.table.learner import WAYS, averages

DRILLS = [
    ("blackjack", "DRILLS", "HARD TOTALS"),
    ("blackjack", "COUNTING COURSE", "4 INDEX PLAYS"),
    ("poker", "DRILLS", "CLOSE CALLS"),
]


def main():
    for game, *path in DRILLS:
        cabinet, times = Cabinet(f"cabinet.games={game}"), []
        cabinet.menu(*path)
        while "GO" in cabinet.offers:
            cabinet.press("GO")
        state = cabinet.daemon.state

        def press(state, key):
            turn = step(state, Press(key, state.now + 1), state.now + 1)
            return step(turn.state, Release(key), turn.state.now).state, turn.frame.rows

        for _ in range(19):
            for key in (
                (Key.ONE, Key.DEAL)
                if game == "poker"
                else [min(step(state, None, state.now).frame.live)]
            ):
                state, _ = press(state, key)
            took, (state, _) = timed(lambda state=state: press(state, Key.DEAL))
            times.append(took)
        row(f"the next question of {path[-1]}, median", median(times), "ms", 10)
    runs = [timed(lambda: command("odds", "blackjack", "--indices"))[0] for _ in range(3)]
    row("odds blackjack --indices", median(runs) / 1000, "s", 5)
    for variant, table in GAMES["poker"].tables.items():
        lost = (
            table.returns - command("odds", "poker", "--table", variant, "--chart")["chart_return"]
        )
        row(f"the list for {variant} gives up", 10_000 * lost, "bp", 10)
    for name, choose in WAYS.items():
        met, known = averages(1000, choose)
        print(f"{name}: a weak hand is met after {met:.0f} questions, and known after {known:.0f}")
