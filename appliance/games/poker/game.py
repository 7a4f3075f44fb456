"""Poker's record: its settings, how it is stored, and where its parts are."""

import re

from appliance.games.poker.advice import Deal
from appliance.games.poker.engine import HAND, PayTable, Round, Rules
from appliance.model.codec import CARDS, FLAG, WHOLE, checked, list_of, record
from appliance.model.setting import Kind, Setting
from appliance.table.game import Coach, Game, Screens

PAY_TABLE = record(PayTable, full_house=WHOLE, flush=WHOLE)
DEAL = checked(record(Deal, pay_table=PAY_TABLE, cards=CARDS), lambda deal: len(deal.cards) == HAND)
ROUND = record(
    Round,
    rules=record(Rules, pay_table=PAY_TABLE),
    bet=WHOLE,
    deck=CARDS,
    held=list_of(FLAG),
    is_open=FLAG,
)


def _pay_table(text: str) -> PayTable:
    if parts := re.fullmatch(r"(\d\d?)\s*[/:\u2013-]\s*(\d\d?)", text):
        table = PayTable(int(parts[1]), int(parts[2]))
        if 4 <= table.flush <= table.full_house <= 25:
            return table
    raise ValueError("what a full house and a flush pay, from 25 down to 4, such as 9/6 or 8/5")


def _screens() -> Screens[Rules, Round]:
    from appliance.games.poker.screen import SCREENS

    return SCREENS


def _coach() -> Coach[Rules]:
    from appliance.games.poker.command_line import COACH

    return COACH


POKER_GAME = Game(
    name="poker",
    defaults=Rules(),
    codec=ROUND,
    position_codec=DEAL,
    screens=_screens,
    coach=_coach,
    settings=[
        Setting("pay_table", Kind(_pay_table, lambda table: f"{table.full_house}/{table.flush}"))
    ],
)
