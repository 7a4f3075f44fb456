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
from appliance.panel.scene import Fact, Menu, Notice
from appliance.table.training import after_marks
from appliance.ui.page import Choice, Page, Trigger, go_on
from appliance.ui.picker import Picker
from appliance.ui.state import Stage, State
from appliance.ui.widgets import ARROWS, arrow_keys, confirm, editor_picks, ok_keys, text, way_back

CHOOSE_A_RULE = Fact("Choose a rule below")


def browse(state: State, name: str | None = None) -> Page:
    """One table to a page, starting at the one in play."""
    game, (seated, custom) = GAMES[state.saved.game], state.saved.table_choice
    tables = {**state.setup.tables, **({CUSTOM: custom} if custom else {})}
    name = name or seated
    rules, screens = tables[name], game.screens
    picker = Picker(list(tables), name, lambda to: state.swap(partial(browse, name=to)), wraps=True)
    keys = picker.keys(ARROWS, Trigger.TOGGLE)
    keys[Key.THREE] = go_on("EDIT", lambda: state.open(for_the_owner(partial(_edit, rules, rules))))
    keys |= way_back(state)
    keys |= ok_keys(
        go_on("OK", lambda: after_marks(state, partial(_sit, TableChoice(name, custom))))
    )
    keys[Key.HINT] = go_on(
        "RULES", lambda: state.open(text(screens.rules_title.capitalize(), screens.explain(rules)))
    )

    edge = edge_of(state, game.name, rules)
    title = game.tables[name].title if name in game.tables else name.upper()
    lines, in_full = screens.summary(rules)
    notes = ["You are playing this"] if name == seated else []
    if edge.value and edge.value < 0:
        notes.append("The odds favour you")
    details = (*lines, *notes, "HINT: all the rules")
    scene = Notice(Fact(title, edge.words), details, title="Change table", more=in_full)
    return Page(scene, keys, asks=edge.asks)


def _edit(original: Any, rules: Any, state: State, at: int = 0) -> Page:
    """A draft, which OK makes the custom table. While its rules clash, OK is dark.

    The first row is no rule, so that the key which opened this page cannot change one.
    """
    game = GAMES[state.saved.game]
    settings = [*game.settings, *(part for each in game.settings for part in each.parts(rules))]
    items = (CHOOSE_A_RULE, *(Fact(each.label, each.wording(rules)) for each in settings))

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
    keys |= ok_keys(Choice("OK", lambda: _keep(original, rules, move(0))))
    edge = edge_of(state, game.name, rules)
    scene = Menu("Edit the table", items, at, Fact("Custom", edge.words))
    return Page(scene, keys, picks=picks, asks=edge.asks)


def _keep(original: Any, rules: Any, state: State) -> State:
    """There is one custom table, so a draft that began as another table asks to replace it."""

    def sit(state: State) -> State:
        return after_marks(state, partial(_sit, TableChoice(CUSTOM, rules)))

    def ask(state: State) -> Page:
        return confirm(state, "Replace CUSTOM?", ["Its old rules go"], partial(sit, state))

    if state.saved.table_choice.custom in (None, original, rules):
        return sit(state)
    return state.open(ask)


def _choices(setting: Setting, rules: Any) -> list[Any]:
    """The settings file may have given a value that the panel does not offer."""
    choices, value = list(setting.choices(rules)), getattr(rules, setting.key)
    return choices if value in choices else sorted([*choices, value])


def _sit(table_choice: TableChoice, state: State) -> State:
    """A new table has a new shoe and a new sitting, and starts at its opening bet."""
    saved, game = state.saved, state.saved.game
    if table_choice != saved.table_choice:
        bets = {other: bet for other, bet in saved.player.bets.items() if other != game}
        saved = replace(
            saved, table_choices={**saved.table_choices, game: table_choice}, sitting=Sitting()
        )
        saved = saved.with_new_shoe().with_player(bets=bets)
    return state.save(saved).home(Stage.BET)
