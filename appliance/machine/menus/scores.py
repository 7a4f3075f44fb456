"""A player's stay at the cabinet: statistics, cashing out, and the high scores."""

from dataclasses import replace
from string import ascii_uppercase, digits

from appliance.model.purse import STARTING_BANK
from appliance.model.saved import HighScore, Player, Report, Saved
from appliance.panel.keys import Key
from appliance.panel.text import centre, listing, spread
from appliance.table import training
from appliance.ui.state import Choice, Initials, Page, Stage, State, Touch
from appliance.ui.widgets import way_back

PLACES = 5
LETTERS = ascii_uppercase + digits + "-"


def best_bank(saved: Saved) -> int:
    return max(saved.player.best_bank, saved.bank.balance)


def next_player(state: State) -> State:
    """One save records the score, unsigned, and starts the next player."""
    saved, best = state.saved, best_bank(state.saved)
    place = sum(score.bank >= best for score in saved.scores)
    if best > STARTING_BANK and place < PLACES:
        scores = (*saved.scores[:place], HighScore(best), *saved.scores[place:])
        saved = replace(saved, scores=scores[:PLACES], signing=place)
    saved = replace(saved, bank=saved.bank.restart(STARTING_BANK), player=Player(), report=Report())
    return replace(state.save(saved).home(Stage.BET), bet=0, initials=Initials())


def cash_out(state: State) -> Page:
    rows = ["CASH OUT?", f"BEST BANK {best_bank(state.saved)}", f"NEXT PLAYER GETS {STARTING_BANK}"]
    keys = way_back(state) | {Key.FIVE: Choice(" YES", lambda: next_player(state))}
    return Page([*map(centre, rows), ""], keys)


def sign(state: State, place: int) -> Page:
    """Three initials, for a score that is already in the table."""
    letters, at = state.initials
    score = state.saved.scores[place]

    def turn(label: str, step: int) -> Choice:
        letter = LETTERS[(LETTERS.index(letters[at]) + step) % len(LETTERS)]
        turned = Initials(letters[:at] + letter + letters[at + 1 :], at)
        return Choice(label, lambda: replace(state, initials=turned), Touch.REPEAT)

    def move(label: str, step: int) -> Choice:
        return Choice(label, lambda: replace(state, initials=Initials(letters, at + step)))

    def finish() -> State:
        scores = list(state.saved.scores)
        scores[place] = replace(score, initials=letters)
        return state.save(replace(state.saved, scores=tuple(scores), signing=None))

    keys = {Key.ONE: turn("-", -1), Key.TWO: turn("+", 1), Key.FIVE: Choice(" OK", finish)}
    if at > 0:
        keys[Key.THREE] = move("<", -1)
    if at < len(letters) - 1:
        keys[Key.FOUR] = move(">", 1)
    keys[Key.DEAL] = keys.get(Key.FOUR, keys[Key.FIVE])
    shown = "".join(f"[{one}]" if index == at else f" {one} " for index, one in enumerate(letters))
    title = spread(f"HIGH SCORE #{place + 1}", str(score.bank))
    return Page([title, centre("YOUR INITIALS"), centre(shown), ""], keys, spare_row=1)


def table(state: State) -> list[str]:
    scores = enumerate(state.saved.scores, 1)
    return [spread(f"{place}. {score.initials}", str(score.bank)) for place, score in scores]


def high_scores(state: State) -> list[str]:
    return table(state) or ["None yet.", f"Get past {STARTING_BANK} coins,", "then CASH OUT."]


def statistics(state: State) -> list[str]:
    player = state.saved.player
    facts = {
        "ROUNDS": player.rounds,
        "WINS": player.wins,
        "BEST STREAK": player.best_streak,
        "BIGGEST WIN": player.biggest_win,
        "BEST BANK": best_bank(state.saved),
    }
    lines = listing(facts)
    return lines if state.saved.report == Report() else [*lines, "", *training.report_lines(state)]
