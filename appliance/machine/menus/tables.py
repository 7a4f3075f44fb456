"""Choosing a table, and editing the custom one."""

from dataclasses import replace
from functools import partial
from typing import Any

from appliance.games.catalogue import GAMES
from appliance.machine.menus.edge import edge_of
from appliance.machine.menus.owner_code import for_the_owner
from appliance.model.saved import CUSTOM, TableChoice
from appliance.model.setting import Setting
from appliance.model.sitting import Sitting
from appliance.panel.keys import Key
from appliance.panel.scene import Menu, Notice
from appliance.panel.scene_parts import Fact
from appliance.table.training import after_marks
from appliance.ui.page import Choice, Page, Trigger, go_on
from appliance.ui.picker import Picker
from appliance.ui.state import Stage, State
from appliance.ui.widgets import (
    ARROWS,
    arrow_keys,
    back_keys,
    confirm_page,
    editor_picks,
    ok_keys,
    text,
)

CHOOSE_A_RULE = Fact("Choose a rule below")


def browse_page(state: State, name: str | None = None) -> Page:
    """Return the page that describes the table `name`, or at first the table in play."""
    game = GAMES[state.saved.game]
    in_play = state.saved.table_choice.table
    custom = state.saved.table_choice.custom
    tables = dict(state.setup.tables)
    if custom:
        tables[CUSTOM] = custom
    name = name or in_play
    rules = tables[name]
    screens = game.screens
    picker = Picker(
        list(tables), name, lambda to: state.swap(partial(browse_page, name=to)), wraps=True
    )
    keys = picker.keys(ARROWS, Trigger.TOGGLE)
    keys[Key.THREE] = go_on("EDIT", lambda: state.open(for_the_owner(partial(_edit, rules, rules))))
    keys |= back_keys(state)
    keys |= ok_keys(
        go_on("OK", lambda: after_marks(state, partial(_sit, TableChoice(name, custom))))
    )
    keys[Key.HINT] = go_on(
        "RULES", lambda: state.open(text(screens.rules_title.capitalize(), screens.explain(rules)))
    )

    edge = edge_of(state, game.name, rules)
    title = game.tables[name].title if name in game.tables else name.upper()
    summary = screens.summary(rules)
    notes = ["You are playing this"] if name == in_play else []
    if edge.value and edge.value < 0:
        notes.append("The odds favour you")
    details = (*summary.lines, *notes, "HINT: all the rules")
    scene = Notice(Fact(title, edge.words), details, title="Change table", more=summary.in_full)
    return Page(scene, keys, asks=edge.asks)


def _edit(original: Any, rules: Any, state: State, at: int = 0) -> Page:
    """Return the editor's page for a draft of the rules, which OK makes the custom table.

    OK is dark while the rules clash. The first row is not a rule, so that the key which opened this
    page cannot change one.
    """
    game = GAMES[state.saved.game]
    settings = [
        *game.settings,
        *(part for setting in game.settings for part in setting.parts(rules)),
    ]
    items = (CHOOSE_A_RULE, *(Fact(setting.label, setting.wording(rules)) for setting in settings))

    def move(to: int) -> State:
        return state.swap(partial(_edit, original, rules, at=to))

    def change(setting: Setting, value: Any) -> State:
        followers = {other.key: () for other in game.settings if other.follows == setting.key}
        changed = replace(rules, **{setting.key: value}, **followers)
        return state.swap(partial(_edit, original, changed, at=at))

    keys = arrow_keys(len(items), at, move, wraps=True) | {Key.MENU: go_on("BACK", state.back)}
    if at:
        setting = settings[at - 1]
        value = getattr(rules, setting.key)
        values = Picker(_choices(setting, rules), value, partial(change, setting))
        keys |= values.keys({Key.THREE: ("-", -1), Key.FOUR: ("+", 1)})
    picks = editor_picks(len(items), move)
    if problem := next(iter(game.problems(rules)), None):
        return Page(Menu("Edit the table", items, at, problem.brief), keys, picks=picks)
    keys |= ok_keys(Choice("OK", lambda: _keep_draft(original, rules, move(0))))
    edge = edge_of(state, game.name, rules)
    scene = Menu("Edit the table", items, at, Fact("Custom", edge.words))
    return Page(scene, keys, picks=picks, asks=edge.asks)


def _keep_draft(original: Any, rules: Any, state: State) -> State:
    """Make the draft the custom table, and sit down at it.

    There is only one custom table, so a draft that began as another table asks before replacing it.
    """

    def sit(state: State) -> State:
        return after_marks(state, partial(_sit, TableChoice(CUSTOM, rules)))

    def ask(state: State) -> Page:
        return confirm_page(state, "Replace CUSTOM?", ["Its old rules go"], partial(sit, state))

    if state.saved.table_choice.custom in (None, original, rules):
        return sit(state)
    return state.open(ask)


def _choices(setting: Setting, rules: Any) -> list[Any]:
    """Return a setting's choices, and its current value, which the settings file may have set."""
    choices = list(setting.choices(rules))
    value = getattr(rules, setting.key)
    return choices if value in choices else sorted([*choices, value])


def _sit(table_choice: TableChoice, state: State) -> State:
    """Sit down at a table. A new table has a new shoe, a new sitting and its opening bet."""
    saved = state.saved
    game = saved.game
    if table_choice != saved.table_choice:
        bets = {other: bet for other, bet in saved.player.bets.items() if other != game}
        saved = replace(
            saved, table_choices={**saved.table_choices, game: table_choice}, sitting=Sitting()
        )
        saved = saved.with_new_shoe().with_player(bets=bets)
    return state.save(saved).home(Stage.BET)
