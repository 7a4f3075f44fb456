"""Who is playing: choosing, adding, renaming and deleting players."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from appliance.machine.menus import sitting
from appliance.machine.menus.keeping_aside import WAY_BACK, Named, ask_before_erasing
from appliance.machine.menus.owner_code import for_the_owner
from appliance.model import roster
from appliance.model.kept_name import Reason
from appliance.model.players import GUEST, LONGEST_NAME, MOST_PLAYERS, Player
from appliance.model.saved import Saved
from appliance.panel.words import Text, figure, worded
from appliance.table.training import after_marks
from appliance.ui.page import Page, Screen
from appliance.ui.speller import Spelling, speller_page
from appliance.ui.state import Erasing, Role, Stage, State
from appliance.ui.widgets import Item, confirm_page, link_item, menu_page, message


def request_greeting(state: State) -> State:
    """Record that the cabinet must ask who is playing, as at power-on and on waking.

    It does not ask if it is asking already, or if the player's own hand is waiting.
    """
    is_asking = any(opened.role is Role.GREETING for opened in state.screens)
    has_a_hand = state.saved.in_round and not state.saved.contest
    return state if is_asking or has_a_hand else state.with_input(is_unclaimed=True)


def who_is_playing_page(state: State) -> Page:
    return _players_page(state.saved.player, state)


def change_player_page(state: State) -> Page:
    """Return the list of players, with the cursor on whoever played before.

    Two people can then swap in three presses.
    """
    return _players_page((state.saved.player, *state.saved.roster)[-1], state)


def _players_page(player: Player, state: State) -> Page:
    index = [other.id for other in _everyone(state.saved)].index(player.id)
    return menu_page("Players", _items, state, index, "Who is playing?")


def _everyone(saved: Saved) -> list[Player]:
    return [*saved.named_players, saved.guest]


def _items(state: State) -> list[Item]:
    everyone = _everyone(state.saved)
    *named, guest = everyone
    items = [Item(player.title, partial(_sit, state, player), _bank(player)) for player in everyone]
    items.append(link_item(state, "NEW PLAYER", if_room(partial(ask_name, "New player", _add))))
    items.append(link_item(state, f"CASH OUT {state.saved.player.title}", sitting.cash_out_page))
    guest_is_on_the_board = any(line.player == guest.id for line in state.saved.challenges)
    if guest.has_something_to_keep or guest_is_on_the_board:
        naming: Screen = partial(_rename_page, guest)
        if state.saved.player.name:  # then the guest's bank is someone else's
            naming = for_the_owner(naming)
        items.append(link_item(state, "GUEST TAKES A NAME", if_room(naming)))
    if named:
        renaming = _pick_player_screen("Rename whom?", _rename_page)
        deleting = _pick_player_screen("Delete whom?", _delete_page)
        items.append(link_item(state, "RENAME A PLAYER", for_the_owner(renaming)))
        items.append(link_item(state, "DELETE A PLAYER", for_the_owner(deleting)))
    return items


def _bank(player: Player) -> str:
    return figure(player.bank.balance)


def _sit(state: State, player: Player) -> State:
    state = state.with_input(is_unclaimed=False)
    if player.id == state.saved.player.id:
        return replace(state, screens=(), since=state.now)
    return after_marks(
        state, lambda state: state.save(roster.seat_player(state.saved, player)).home(Stage.BET)
    )


def _add(state: State, name: str) -> State:
    return _sit(state, Player(name, id=state.saved.next_id))


def if_room(screen: Screen) -> Screen:
    """Return a screen that shows `screen`, or a refusal if the roster is full."""
    full = message("The roster is full:", f"{MOST_PLAYERS} players. Delete one to make room")

    def page(state: State) -> Page:
        is_full = len(state.saved.named_players) >= MOST_PLAYERS
        return full(state) if is_full else screen(state)

    return page


def _pick_player_screen(heading: str, screen: Callable[[Player, State], Page]) -> Screen:
    """Return a screen that lists the named players, and opens `screen` for the chosen player."""

    def items(state: State) -> list[Item]:
        return [
            link_item(state, player.title, partial(screen, player), _bank(player))
            for player in state.saved.named_players
        ]

    return partial(menu_page, "Players", items, heading=heading)


def ask_name(
    title: str, finish: Callable[[State, str], State], state: State, old: str = ""
) -> Page:
    """Return the page on which a name is spelt. A name that someone else has is refused."""
    taken = {GUEST, *(player.title for player in state.saved.named_players)} - {old}
    spelling = Spelling(
        title,
        "Name",
        lambda state, letters: finish(state, " ".join(letters.split())),
        lambda letters: "That name is taken" if " ".join(letters.split()) in taken else "",
    )
    return speller_page(spelling, old.ljust(LONGEST_NAME), state)


def _rename_page(player: Player, state: State) -> Page:
    def finish(state: State, name: str) -> State:
        renamed = state.save(roster.rename_player(state.saved, player.id, name)).home(Stage.BET)
        if player.name:
            return renamed.open(who_is_playing_page)
        named = next(other for other in renamed.saved.named_players if other.id == player.id)
        return _sit(renamed, named)

    title = f"Rename {player.name}" if player.name else "Keep this bank"
    return ask_name(title, finish, state, player.name or "")


def _delete_page(player: Player, state: State) -> Page:
    return ask_before_erasing(Reason.DELETED, partial(_ask_to_delete, player))(state)


def _ask_to_delete(player: Player, named: Named, state: State) -> Page:
    def delete(state: State) -> State:
        without = state.save(roster.delete_player(state.saved, player.id))
        return (
            without.with_effect(Erasing(Reason.DELETED, named))
            .home(Stage.BET)
            .open(who_is_playing_page)
        )

    losses: list[Text] = [
        f"Bank of {_bank(player)} goes",
        worded("Their book and training go", "Book, training go"),
        WAY_BACK,
    ]
    return confirm_page(
        state, f"Delete {player.title}?", losses, lambda: after_marks(state, delete)
    )
