"""EARLIER SAVES: what has been kept aside, and bringing back a whole save or one player."""

from functools import partial
from typing import NamedTuple

from appliance.machine.menus import players
from appliance.machine.menus.keeping_aside import (
    Named,
    after_reading_kept_saves,
    ask_before_erasing,
    take_save,
)
from appliance.model import roster
from appliance.model.keeping import Inventory, KeptSave, Snapshot
from appliance.model.kept_name import Reason
from appliance.model.players import Player
from appliance.model.save_words import as_facts, name_and_bank, richest_first, rounds_of
from appliance.model.saved import Saved
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact, Tone
from appliance.panel.words import Prose, Text, figure, worded
from appliance.ui.page import Page, Screen
from appliance.ui.state import Stage, State
from appliance.ui.widgets import (
    Item,
    at_once,
    confirm_page,
    link_item,
    menu_page,
    message,
    notice_screen,
    text,
)

LABELS = {
    Reason.DELETED: "DELETED",
    Reason.RESET: "RESET",
    Reason.REPLACED: "REPLACED",
    Reason.NOT_TAKEN: "NOT TAKEN",
    Reason.CASHED_OUT: "CASHED OUT",
    Reason.DAMAGED: "DAMAGED",
    Reason.BEFORE_UPGRADE: "UPGRADED",
}


class Earlier(NamedTuple):
    """A kept save, and how it compares with the save in play."""

    reason: Reason
    snapshot: Snapshot
    saved: Saved
    missing: list[Player]  # from the save in play, with whoever it was kept for first
    is_of_this_save: bool


def _list_screen(inventory: Inventory) -> Screen:
    """Return the screen that lists the kept saves, newest first."""
    newest_first = sorted(inventory.kept, key=partial(_recency, inventory), reverse=True)
    saves = [_compare(kept, inventory) for kept in newest_first if kept.snapshot.saved]
    if not saves:
        why = Prose("One is kept whenever something is erased")
        return message("No earlier saves", why)
    return partial(
        menu_page, "Earlier saves", lambda state: [_item(earlier, state) for earlier in saves]
    )


def _recency(inventory: Inventory, kept: KeptSave) -> tuple[bool, int, int, int]:
    """Return a key that is higher for a newer save. The cabinet has no clock to tell by.

    States of the save in play are newest. Other saves go by how many were kept before them.
    """
    history = kept.snapshot.history
    same_lineage = (
        other for other in inventory.kept if other.snapshot.history.lineage == history.lineage
    )
    last_state = max(same_lineage, key=lambda other: other.snapshot.history.writes)
    is_of_this_save = history.lineage == inventory.in_play.history.lineage
    return is_of_this_save, last_state.name.number, history.lineage, history.writes


def _whose(earlier: Earlier) -> Text:
    """Name whoever was deleted or cashed out, where that is plain. Otherwise count its rounds."""
    is_named = earlier.reason is Reason.DELETED
    gone = [player for player in earlier.missing if bool(player.name) == is_named]
    is_about_one_player = earlier.reason in (Reason.DELETED, Reason.CASHED_OUT)
    if is_about_one_player and earlier.is_of_this_save and gone:
        return gone[0].title
    rounds = sum(player.rounds_played for player in earlier.saved.everyone)
    return worded(rounds_of(earlier.saved.everyone).upper(), f"{rounds} RDS")


def _compare(kept: KeptSave, inventory: Inventory) -> Earlier:
    snapshot = kept.snapshot
    in_play = inventory.in_play
    assert snapshot.saved
    others = [other.snapshot for other in inventory.kept if other is not kept]
    only_here = snapshot.players_missing_from([in_play, *others])
    missing = richest_first(snapshot.players_missing_from([in_play]))
    missing.sort(key=lambda player: player not in only_here)
    return Earlier(
        reason=kept.name.reason,
        snapshot=snapshot,
        saved=snapshot.saved,
        missing=missing,
        is_of_this_save=in_play.grew_from(snapshot),
    )


def _item(earlier: Earlier, state: State) -> Item:
    everyone = richest_first(earlier.snapshot.players or earlier.saved.everyone)
    names = ", ".join(f"{player.title} {figure(player.bank.balance)}" for player in everyone)
    choices = partial(menu_page, "Earlier save", partial(_choices, earlier))
    line = link_item(state, LABELS[earlier.reason], choices, _whose(earlier))
    return line._replace(note=f"Has {names}")


def _choices(earlier: Earlier, state: State) -> list[Item]:
    contents = text("Who is in it", _contents(earlier))
    whole = ask_before_erasing(Reason.REPLACED, partial(_ask_to_bring_all_back, earlier))
    alone = []
    for player in earlier.missing:
        returning = players.if_room(partial(_bring_back_page, player, earlier.is_of_this_save))
        alone.append(Item(f"BRING BACK {player.title}", partial(state.open, returning)))
    return [
        link_item(state, "WHO IS IN IT", contents),
        link_item(state, "BRING IT ALL BACK", whole),
        *alone,
    ]


def _contents(earlier: Earlier) -> tuple[Fact, ...]:
    damage = (Fact("Damaged in part"),) if earlier.snapshot.is_damaged else ()
    return (*damage, *as_facts(earlier.saved))


def _ask_to_bring_all_back(earlier: Earlier, named: Named, state: State) -> Page:
    def bring_back() -> State:
        taken = players.request_greeting(
            take_save(state, earlier.snapshot, named).home(Stage.WELCOME)
        )
        return taken.open(
            notice_screen(Notice("The save is back", as_facts(taken.saved), tone=Tone.GOOD))
        )

    kept = worded("The save in play is kept here in its place", "This save is kept")
    return confirm_page(state, "Bring it all back?", [kept, *_contents(earlier)], bring_back)


def _bring_back_page(player: Player, is_of_this_save: bool, state: State) -> Page:
    """Return the page that brings one player back.

    A guest, or someone whose name has been taken since, is given a name first.
    """

    def finish(state: State, name: str) -> State:
        saved = roster.bring_back_player(state.saved, player, name, is_of_this_save)
        news = Notice(f"{name} is back", (name_and_bank(saved.roster[-1]),), tone=Tone.GOOD)
        return (
            state.save(saved)
            .home(Stage.BET)
            .open(players.who_is_playing_page)
            .open(notice_screen(news))
        )

    name = player.name
    if name is None:
        return players.ask_name("Name this guest", finish, state)
    if any(other.name == name for other in state.saved.everyone):
        return players.ask_name(f"Other {name}'s name", finish, state)
    return at_once(lambda state: finish(state, name))(state)


menu = after_reading_kept_saves(_list_screen, meanwhile=message("One moment"))
