"""Describing a save wherever one is named: its players, their coins and the rounds played."""

from collections.abc import Iterable

from appliance.model.players import Player
from appliance.model.saved import Saved
from appliance.panel.scene_parts import Fact
from appliance.panel.words import count_with_noun, figure


def as_sentence(saved: Saved) -> str:
    return players_as_sentence(saved.everyone)


def players_as_sentence(players: Iterable[Player]) -> str:
    ranked = richest_first(players)
    people = (f"{player.name or 'the guest'} {figure(player.bank.balance)}" for player in ranked)
    return f"{', '.join(people)}; {rounds_of(ranked)} played"


def as_facts(saved: Saved) -> tuple[Fact, ...]:
    """Return a line for each player's bank, richest first, and then the rounds played."""
    return (*map(name_and_bank, richest_first(saved.everyone)), Fact(rounds_of(saved.everyone)))


def name_and_bank(player: Player) -> Fact:
    return Fact(player.title, figure(player.bank.balance))


def richest_first(players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda player: (-player.bank.balance, player.title))


def rounds_of(players: Iterable[Player]) -> str:
    """Return the players' total of rounds in words, such as "12 rounds"."""
    return count_with_noun(sum(player.rounds_played for player in players), "round")
