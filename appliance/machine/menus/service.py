"""The service menu: tests, meters, copies, earlier saves, reset and power off."""

from functools import partial

from appliance import __version__
from appliance.games.catalogue import GAMES
from appliance.machine.button_setup import learn_page
from appliance.machine.menus import copies, earlier_saves, panel_tests
from appliance.machine.menus.keeping_aside import WAY_BACK, Named, ask_before_erasing
from appliance.machine.menus.owner_code import for_the_owner
from appliance.machine.menus.wiring_check import wiring_check
from appliance.machine.touch_check import touch_check_page
from appliance.model.kept_name import Reason
from appliance.model.save_words import as_facts
from appliance.model.saved import Saved
from appliance.panel.controls import Control
from appliance.panel.scene import Article, Notice
from appliance.panel.scene_parts import Fact, Line, one_group_each
from appliance.panel.words import figure
from appliance.ui.page import Page, Screen
from appliance.ui.state import Effect, Erasing, Stage, State
from appliance.ui.widgets import (
    Item,
    article_page,
    between_rounds,
    confirm_page,
    link_item,
    menu_page,
    message,
)


def _items(state: State) -> list[Item]:
    items = [
        link_item(state, "SWITCH TEST", panel_tests.switch_test_page),
        link_item(state, "LAMP TEST", panel_tests.lamp_test_page),
        link_item(state, "LCD TEST", panel_tests.lcd_test_page),
        link_item(state, "WIRING CHECK", wiring_check),
    ]
    has_buttons = state.input.plugged - {Control.TOUCH}
    if has_buttons:
        items.append(link_item(state, "LEARN BUTTONS", learn_page))
    if Control.TOUCH in state.input.plugged:
        items.append(link_item(state, "TOUCH CHECK", touch_check_page))
    items.append(link_item(state, "GENERATOR TEST", panel_tests.generator_test_page))
    for game in GAMES.values():
        for label, screen in game.screens.service_pages.items():
            items.append(link_item(state, label, screen))
    items.append(link_item(state, "METERS", partial(article_page, _meters)))
    items.append(link_item(state, "ABOUT", message("Blackjack cabinet", f"Version {__version__}")))
    if state.copies:
        items.append(link_item(state, "COPIES", copies.page))
    items.append(
        link_item(state, "EARLIER SAVES", _for_the_owner_between_rounds(earlier_saves.menu))
    )
    items.append(
        link_item(
            state,
            "RESET",
            _for_the_owner_between_rounds(ask_before_erasing(Reason.RESET, _reset_page)),
        )
    )
    return items


menu = partial(menu_page, "Service", _items)


def _for_the_owner_between_rounds(screen: Screen) -> Screen:
    return partial(between_rounds, for_the_owner(screen))


def _meters(state: State) -> Article:
    bank = state.saved.player.bank
    meters = (
        Fact("Rounds", str(bank.rounds)),
        Fact("Wagered", figure(bank.wagered)),
        Fact("Paid", figure(bank.paid)),
        Fact("Granted", figure(bank.granted)),
        Fact("Bank", figure(bank.balance)),
        Fact("Return", f"{float(bank.paid / bank.wagered):.1%}" if bank.wagered else "-"),
    )
    return Article(f"Meters: {state.saved.player.title}", one_group_each(meters))


def _reset_page(named: Named, state: State) -> Page:
    def wipe() -> State:
        fresh = state.save(Saved(state.house.games[0])).home(Stage.WELCOME)
        return fresh.with_effect(Erasing(Reason.RESET, named))

    losses: list[Line] = [*as_facts(state.saved), Fact("Scores and meters"), WAY_BACK]
    return confirm_page(state, "Erase everything?", losses, wipe)


def power_off_page(state: State) -> Page:
    return confirm_page(state, "Power off?", ["Your game is saved"], lambda: shut_down(state))


def shut_down(state: State) -> State:
    page = Page(Notice("Shutting down", (state.house.after_power_off,)))
    return state.open(lambda _: page).with_effect(Effect.POWER_OFF)
