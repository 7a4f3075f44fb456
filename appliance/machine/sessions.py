"""Each kind of session's own pages: what is on the table, and what its menu begins with."""

from dataclasses import replace
from functools import partial

from appliance.games.catalogue import GAMES
from appliance.machine import challenge, milestones, practice
from appliance.machine.menus import players, tables
from appliance.machine.party import setup, turns
from appliance.model.party_session import InParty
from appliance.model.purse import COINS
from appliance.model.sessions import InChallenge, InPractice
from appliance.panel.keys import Key
from appliance.panel.scene import GameScene
from appliance.table import training
from appliance.ui.page import Page, Screen, go_on
from appliance.ui.state import Stage, State
from appliance.ui.widgets import Item, between_rounds, link_item, menu_page


def table_page(state: State) -> Page:
    """Return the page that the current session shows when no menu is open."""
    match state.session:
        case InParty(party=party):
            return _game_page(state) if state.saved.in_round else turns.page(party, state)
        case InChallenge(challenge=ongoing):
            return _game_page(state) if state.saved.in_round else challenge.page(ongoing, state)
        case InPractice(practice=drill):
            return training.lesson_page(state) or practice.page(drill, _game_page, state)
    return training.lesson_page(state) or milestones.announcement_page(state) or _solo_page(state)


def resume(state: State) -> State:
    """Return the state with any page that the session opens at power-on."""
    session = state.session
    return practice.resume(session.practice, state) if isinstance(session, InPractice) else state


def menu_pages(state: State) -> dict[str, Screen]:
    """Return the first rows of the main menu, which depend on the session."""
    match state.session:
        case InParty(party=party):
            return turns.menu_pages(party)
        case InChallenge(challenge=ongoing):
            return challenge.menu_pages(ongoing)
        case InPractice(practice=drill):
            return practice.menu_pages(drill)
    pages: dict[str, Screen] = {"PLAYERS": players.change_player_page}
    if _games_items(state):
        pages["GAMES"] = partial(menu_page, "Games", _games_items)
    return {label: partial(between_rounds, screen) for label, screen in pages.items()}


def _game_page(state: State) -> Page:
    """Return the game's own page, with any caption of the session's as a footnote."""
    page = GAMES[state.saved.game].screens.table(state, state.rules, state.saved.round)
    scene = page.scene
    caption = state.session.caption
    if not (caption and isinstance(scene, GameScene)):
        return page
    status = scene.status._replace(footnotes=(*scene.status.footnotes, caption))
    return replace(page, scene=scene._replace(status=status))


def _solo_page(state: State) -> Page:
    """Return the game's page in solo play.

    A game that the settings have disabled shows how its last round ended, and no more.
    """
    saved = state.saved
    page = _game_page(state)
    if saved.game in state.house.games or saved.in_round:
        return page
    leave = go_on("GO ON", partial(_change_game, state, state.house.games[0]))
    return Page(page.scene._replace(prompt="Game closed: DEAL"), {Key.DEAL: leave})


def _games_items(state: State) -> list[Item]:
    """Return the rows of the GAMES menu: games for coins, ways to play, and games for points."""
    current = GAMES[state.saved.game]
    for_coins: list[Item] = []
    for_points: list[Item] = []
    for game in (GAMES[name] for name in state.house.games if name != current.name):
        choose = partial(_change_game, state, game.name)
        row = Item(game.screens.title, choose, note=game.screens.about)
        (for_coins if game.currency == COINS else for_points).append(row)
    ways: dict[str, Screen] = {}
    if setup.party_games(state):
        ways["PARTY"] = setup.menu
    if current.tables and current.name in state.house.games:
        ways["CHANGE TABLE"] = tables.browse_page
    if current.screens.contest and current.name in state.house.games:
        ways["CHALLENGE"] = challenge.invitation_page
    other_ways = [link_item(state, label, screen) for label, screen in ways.items()]
    return [*for_coins, *other_ways, *for_points]


def _change_game(state: State, game: str) -> State:
    return state.save(replace(state.saved, game=game)).home(Stage.WELCOME)
