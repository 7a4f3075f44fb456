"""The high scores and the challenge board: signing, showing and deleting their lines."""

from dataclasses import replace
from functools import partial

from appliance.games.catalogue import GAMES
from appliance.machine.challenge import skill_text
from appliance.machine.menus.keeping_aside import Named, ask_before_erasing
from appliance.machine.menus.owner_code import for_the_owner
from appliance.model.kept_name import Reason
from appliance.model.purse import STARTING_BANK
from appliance.model.saved import HighScore, Saved
from appliance.panel.scene import Article, Standing
from appliance.panel.scene_parts import Block, Fact, Heading, one_group_each
from appliance.panel.words import Prose, figure, worded
from appliance.ui.page import Page, Screen
from appliance.ui.speller import Spelling, speller_page
from appliance.ui.state import Erasing, State
from appliance.ui.widgets import Item, confirm_page, link_item, menu_page


def signing_page(state: State) -> Page | None:
    """Return the page that asks for the guest's initials, if a high score is waiting for them."""
    player = state.saved.player
    for place, score in enumerate(state.saved.scores):
        if not player.name and score.player == player.id:
            return _initials_page(place, state)
    return None


def _initials_page(place: int, state: State) -> Page:
    score = state.saved.scores[place]

    def finish(state: State, letters: str) -> State:
        scores = list(state.saved.scores)
        scores[place] = HighScore(score.bank, letters.replace(" ", "-"))
        return state.save(replace(state.saved, scores=tuple(scores))).back()

    title = Fact(worded(f"High score #{place + 1}", f"Score #{place + 1}"), figure(score.bank))
    return speller_page(Spelling(title, "Initials", finish, may_leave=False), "   ", state)


def standings(state: State) -> tuple[Standing, ...]:
    scores = enumerate(state.saved.scores, 1)
    return tuple(Standing(place, score.name, figure(score.bank)) for place, score in scores)


def high_scores(state: State) -> Article:
    lines: list[Block] = [
        Fact(f"{line.place}. {line.name}", line.score) for line in standings(state)
    ]
    none_yet = Prose(f"None yet. Get past {STARTING_BANK} coins, then CASH OUT.")
    return Article("High scores", one_group_each(lines or [none_yet]))


def challenge_boards(state: State) -> Article:
    """Return the article with each game's challenge board."""
    blocks: list[Block] = []
    for game in GAMES.values():
        if lines := [line for line in state.saved.challenges if line.game == game.name]:
            blocks.append(Heading(f"{game.screens.title} SKILL"))
            for place, line in enumerate(lines, 1):
                blocks.append(Fact(f"{place}. {line.name}", skill_text(line.skill)))
    none_yet = Prose("None yet. Try the CHALLENGE, under GAMES.")
    return Article("Challenge board", one_group_each(blocks or [none_yet]))


def _delete_items(state: State) -> list[Item]:
    saved = state.saved
    lines = [Fact(score.name, figure(score.bank)) for score in saved.scores]
    for entry in saved.challenges:
        label = worded(f"{entry.name}, {entry.game} challenge", f"{entry.name} {entry.game[0]}")
        lines.append(Fact(label, skill_text(entry.skill)))
    return [
        link_item(state, line.label, _delete_screen(line, index), line.value)
        for index, line in enumerate(lines)
    ]


def _delete_screen(line: Fact, index: int) -> Screen:
    return ask_before_erasing(Reason.DELETED, partial(_ask_to_delete, line, index))


def _ask_to_delete(line: Fact, index: int, named: Named, state: State) -> Page:
    def delete() -> State:
        without = state.save(_without_score(state.saved, index))
        return without.with_effect(Erasing(Reason.DELETED, named)).back().back()

    return confirm_page(state, "Delete this score?", [line], delete)


def _without_score(saved: Saved, index: int) -> Saved:
    """Return the save without one score. `index` counts the high scores, then the challenges."""
    scores = (line for place, line in enumerate(saved.scores) if place != index)
    board = (
        line for place, line in enumerate(saved.challenges, len(saved.scores)) if place != index
    )
    return replace(saved, scores=tuple(scores), challenges=tuple(board))


delete_menu = for_the_owner(
    partial(menu_page, "Records", _delete_items, heading="Delete which score?")
)
