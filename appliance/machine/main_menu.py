"""The main menu, in order of how often each row is wanted.

The menu wraps round, so POWER OFF is one press up.
"""

from functools import partial

from appliance.games.catalogue import GAMES
from appliance.machine import sessions
from appliance.machine.menus import book, options, records, scores, service, sitting
from appliance.table.how_to_play import WHAT_NEXT
from appliance.ui.page import Screen
from appliance.ui.state import State
from appliance.ui.widgets import Item, article_page, article_screen, link_item, menu_page, text


def _items(state: State) -> list[Item]:
    pages = sessions.menu_pages(state)
    pages |= {
        "LEARN": partial(menu_page, "Learn", _learn_items),
        "RECORDS": partial(menu_page, "Records", _records_items),
    }
    return _items_for(state, pages | {"OPTIONS": options.menu, "POWER OFF": service.power_off_page})


main_menu = partial(menu_page, "Menu", _items, is_first=True)


def _learn_items(state: State) -> list[Item]:
    game = GAMES[state.saved.game].screens
    round = state.saved.round
    # The settings may have changed since an open round was dealt.
    rules = round.rules if round and round.is_open else state.rules
    basics, more = game.how_to_play
    if game.guide:
        basics = (*basics, WHAT_NEXT)
    pages = {"HOW TO PLAY": article_screen(f"How to play {game.title.lower()}", basics)}
    if game.guide:
        pages["A FIRST ROUND"] = game.guide
    if more:
        pages["MORE TO KNOW"] = article_screen("More to know", more)
    pages[game.rules_title] = text(game.rules_title.capitalize(), game.explain(rules))
    if state.session.teaches and state.saved.game in state.house.games:
        pages |= game.school
    return _items_for(state, pages)


def _records_items(state: State) -> list[Item]:
    pages: dict[str, Screen] = {
        "THIS SITTING": sitting.so_far,
        "LAST TEN ROUNDS": partial(article_page, records.last_rounds),
        "YOUR BOOK": book.menu,
        "HIGH SCORES": partial(article_page, scores.high_scores),
        "CHALLENGE BOARD": partial(article_page, scores.challenge_boards),
    }
    if state.saved.scores or state.saved.challenges:
        pages["DELETE A SCORE"] = scores.delete_menu
    return _items_for(state, pages)


def _items_for(state: State, pages: dict[str, Screen]) -> list[Item]:
    return [link_item(state, label, screen) for label, screen in pages.items()]
