"""Who is playing: choosing, adding, renaming and deleting players."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from appliance.machine.menus import sitting
from appliance.machine.menus.keeping_aside import WAY_BACK, Named, keeping_aside
from appliance.machine.menus.owner_code import for_the_owner
from appliance.model import roster
from appliance.model.kept_name import Reason
from appliance.model.players import GUEST, LONGEST_NAME, MOST_PLAYERS, Player
from appliance.model.saved import Saved
from appliance.panel.words import Text, figure, worded
from appliance.table.training import after_marks
from appliance.ui.page import Page, Screen
from appliance.ui.speller import Spelling, speller
from appliance.ui.state import Erasing, Role, Stage, State
from appliance.ui.widgets import Item, chooser, confirm, leads_to, message


def greeted(state: State) -> State:
    """At power-on and on waking it may be someone else, unless their own hand is waiting."""
    is_asking = any(opened.role is Role.GREETING for opened in state.screens)
    has_a_hand = state.saved.in_round and not state.saved.contest
    return state if is_asking or has_a_hand else state.with_input(is_unclaimed=True)


def who_is_playing(state: State) -> Page:
    return _starting_on(state.saved.player, state)


def change_player(state: State) -> Page:
    """Starts on whoever played before, so that two people can swap in three presses."""
    return _starting_on((state.saved.player, *state.saved.roster)[-1], state)


def _starting_on(player: Player, state: State) -> Page:
    at = [one.id for one in _everyone(state.saved)].index(player.id)
    return chooser("Players", _items, state, at, "Who is playing?")


def _everyone(saved: Saved) -> list[Player]:
    return [*saved.named_players, saved.guest]


def _items(state: State) -> list[Item]:
    *named, guest = everyone = _everyone(state.saved)
    items = [Item(one.title, partial(_sit, state, one), _bank(one)) for one in everyone]
    items.append(leads_to(state, "NEW PLAYER", if_room(partial(ask_name, "New player", _add))))
    items.append(leads_to(state, f"CASH OUT {state.saved.player.title}", sitting.cash_out))
    if guest.has_something_to_keep or any(
        line.player == guest.id for line in state.saved.challenges
    ):
        naming: Screen = partial(_rename, guest)
        if state.saved.player.name:  # then the guest's bank is someone else's
            naming = for_the_owner(naming)
        items.append(leads_to(state, "GUEST TAKES A NAME", if_room(naming)))
    if named:
        renaming, deleting = _picking("Rename whom?", _rename), _picking("Delete whom?", _deleting)
        items.append(leads_to(state, "RENAME A PLAYER", for_the_owner(renaming)))
        items.append(leads_to(state, "DELETE A PLAYER", for_the_owner(deleting)))
    return items


def _bank(player: Player) -> str:
    return figure(player.bank.balance)


def _sit(state: State, player: Player) -> State:
    state = state.with_input(is_unclaimed=False)
    if player.id == state.saved.player.id:
        return replace(state, screens=(), since=state.now)
    return after_marks(
        state, lambda state: state.save(roster.seated(state.saved, player)).home(Stage.BET)
    )


def _add(state: State, name: str) -> State:
    return _sit(state, Player(name, id=state.saved.next_id))


def if_room(screen: Screen) -> Screen:
    full = message("The roster is full:", f"{MOST_PLAYERS} players. Delete one to make room")
    return lambda state: (full if len(state.saved.named_players) >= MOST_PLAYERS else screen)(state)


def _picking(heading: str, screen: Callable[[Player, State], Page]) -> Screen:
    def items(state: State) -> list[Item]:
        return [
            leads_to(state, one.title, partial(screen, one), _bank(one))
            for one in state.saved.named_players
        ]

    return partial(chooser, "Players", items, heading=heading)


def ask_name(
    title: str, finish: Callable[[State, str], State], state: State, old: str = ""
) -> Page:
    taken = {GUEST, *(one.title for one in state.saved.named_players)} - {old}
    spelling = Spelling(
        title,
        "Name",
        lambda state, letters: finish(state, " ".join(letters.split())),
        lambda letters: "That name is taken" if " ".join(letters.split()) in taken else "",
    )
    return speller(spelling, old.ljust(LONGEST_NAME), state)


def _rename(player: Player, state: State) -> Page:
    def finish(state: State, name: str) -> State:
        renamed = state.save(roster.renamed(state.saved, player.id, name)).home(Stage.BET)
        if player.name:
            return renamed.open(who_is_playing)
        named = next(one for one in renamed.saved.named_players if one.id == player.id)
        return _sit(renamed, named)

    title = f"Rename {player.name}" if player.name else "Keep this bank"
    return ask_name(title, finish, state, player.name or "")


def _deleting(player: Player, state: State) -> Page:
    return keeping_aside(Reason.DELETED, partial(_ask_to_delete, player))(state)


def _ask_to_delete(player: Player, named: Named, state: State) -> Page:
    def delete(state: State) -> State:
        without = state.save(roster.deleted(state.saved, player.id))
        return without.causing(Erasing(Reason.DELETED, named)).home(Stage.BET).open(who_is_playing)

    losses: list[Text] = [
        f"Bank of {_bank(player)} goes",
        worded("Their book and training go", "Book, training go"),
        WAY_BACK,
    ]
    return confirm(state, f"Delete {player.title}?", losses, lambda: after_marks(state, delete))
