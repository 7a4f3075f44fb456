"""A practice's pages: between its rounds, and at its end."""

from functools import partial

from appliance.machine import contest
from appliance.model.practice import Practice
from appliance.panel.scene_parts import Fact
from appliance.panel.words import count_with_noun, figure_with_sign
from appliance.table.training import after_marks
from appliance.ui.page import Page, Screen
from appliance.ui.state import Stage, State
from appliance.ui.widgets import confirm_page


def page(practice: Practice, table: Screen, state: State) -> Page:
    """Return the game's own table page, or the last result if the chips have run out.

    The game's welcome is skipped, because it would tell of the player's own rounds.
    """
    if state.saved.in_round:
        return table(state)
    if practice.chips.balance < contest.bet_step(practice.game, practice.rules):
        return contest.result_page(
            state, "Out of chips: DEAL", lambda: state.open(partial(_end_page, practice))
        )
    return table(state.with_view(stage=Stage.RESULT if practice.last else Stage.BET))


def menu_pages(practice: Practice) -> dict[str, Screen]:
    pages: dict[str, Screen] = {}
    if practice.computer_seats and practice.bet:  # a round has been dealt
        pages["EVERYONE'S CARDS"] = contest.everyones_cards_page
    return pages | {"END PRACTICE": partial(_end_page, practice)}


def _end_page(practice: Practice, state: State) -> Page:
    chips = practice.chips
    losses = [
        Fact(count_with_noun(chips.rounds, "round"), figure_with_sign(chips.paid - chips.wagered))
    ]
    end = partial(after_marks, state, partial(contest.end, game=practice.game))
    return confirm_page(state, "End the practice?", [*losses, "No bank is touched"], end)
