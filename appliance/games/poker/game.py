"""Poker's record: its settings, how it is stored, and where its parts are."""

import re

from appliance.games.poker import screen
from appliance.games.poker.advice import Deal
from appliance.games.poker.engine import HAND, PayTable, Round, Rules
from appliance.games.poker.payoff_test import payoff
from appliance.model.codec import CARDS, FLAG, WHOLE, checked, list_of, record
from appliance.model.setting import Kind, Setting
from appliance.table.game import Coach, Game

HOW_TO_PLAY = (
    "Bet 1 to 5 coins and press DEAL for five cards.",
    "Press the key under each card that you want to hold.",
    "DEAL replaces the rest, just once.",
    "A pair of jacks or better pays: see the PAY TABLE.",
    "HINT stars the best cards to hold, and says what they pay on average. "
    "Press it again for the next best.",
)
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


def _coach() -> Coach[Rules]:
    from appliance.games.poker.command_line import COACH

    return COACH


GAME = Game(
    name="poker",
    title=screen.TITLE,
    how_to_play=HOW_TO_PLAY,
    defaults=Rules(),
    explain=screen.pay_table,
    screen=screen.table,
    recount=screen.recount,
    codec=ROUND,
    position_codec=DEAL,
    coach=_coach,
    settings=[
        Setting("pay_table", Kind(_pay_table, lambda table: f"{table.full_house}/{table.flush}"))
    ],
    rules_title="PAY TABLE",
    service_pages={"PAYOFF TEST": payoff},
)
