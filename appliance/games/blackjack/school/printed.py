"""The chart, and what a ramp wins, for the terminal and for a wallet card."""

from collections.abc import Iterable
from itertools import groupby

from appliance.cards.deck import RANKS
from appliance.games.blackjack.coach.chart import (
    LINES,
    SHORT_LINES,
    UPCARDS,
    Line,
    cell_letters,
    hand_name,
)
from appliance.games.blackjack.coach.ramp import Prospects, Ramp, risk_of_ruin
from appliance.games.blackjack.coach.strategy import chart_column, game_return
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.tables import summary
from appliance.games.blackjack.school.printed_indices import card_indices_html
from appliance.model.syllabus import Syllabus
from appliance.panel.scene_parts import plain_text
from appliance.panel.words import in_full
from appliance.table import wallet_card
from appliance.table.game import Printout

LEGEND = (
    "H hit, S stand, D double, P split, R surrender. A small letter: what to do if you may not."
)
UP_NAMES = [RANKS[up - 1] for up in UPCARDS]


def chart_cells(rules: Rules, lines: Iterable[Line]) -> dict[Line, list[str]]:
    """Return the letters of each of these rows that the table's chart has, by upcard."""
    columns = [chart_column(rules, up) for up in UPCARDS]
    return {
        line: [cell_letters(column[line]) for column in columns]
        for line in lines
        if line in columns[0]
    }


def chart_printout(rules: Rules) -> Printout:
    """Return the basic-strategy chart for the terminal."""
    rows = {
        f"{kind} {RANKS[number - 1] if kind == 'pair' else number}": row
        for (kind, number), row in chart_cells(rules, LINES).items()
    }
    lines = []
    for _, block in groupby(rows, lambda name: name.split()[0]):
        lines += ["", _row("dealer", UP_NAMES), *(_row(name, rows[name]) for name in block)]
    facts = {name: dict(zip(UP_NAMES, row, strict=True)) for name, row in rows.items()}
    return Printout({"chart": facts}, "\n".join([*lines, "", LEGEND]))


def _row(name: str, row: Iterable[str]) -> str:
    return f"{name:10}" + "  ".join(f"{cell:2}" for cell in row).rstrip()


def ramp_report(rules: Rules, ramp: Ramp, prospects: Prospects, bankroll: float | None) -> Printout:
    """Return what a ramp wins for the terminal, with the risk of ruin if there is a bankroll."""
    win, deviation, n0 = prospects
    facts = {"win_per_100": win, "sd_per_100": deviation, "n0": n0 if win > 0 else None}
    bet = rules.min_bet
    lines = [
        f"\nA Hi-Lo counter bets {_ramp_words(ramp)}.",
        f"That is in smallest bets. In coins it is {'-'.join(str(units * bet) for units in ramp)}.",
        *(["A round that is sat out is still dealt, and counts as a round."] if 0 in ramp else []),
        f"win           {win:+.2f} in 100 rounds ({win * bet:+,.1f} coins)",
        f"deviation     {deviation:.2f} in 100 rounds ({deviation * bet:,.0f} coins)",
        f"n0            {n0:,.0f} rounds" if win > 0 else "n0            never: it does not win",
    ]
    if bankroll is not None:
        risk = risk_of_ruin(prospects, bankroll)
        facts["risk_of_ruin"] = risk
        money = f"{bankroll:,.15g} ({bankroll * bet:,.15g} coins)"
        lines.append(f"risk of ruin  {risk:.2%} with a bankroll of {money}")
    return Printout(facts, "\n".join(lines))


def _ramp_words(ramp: Ramp) -> str:
    first, *later = (str(units or "nothing") for units in ramp)
    raised = ", ".join(f"{bet} at +{count}" for count, bet in enumerate(later, 1))
    return f"{first} at 0 or less, {raised} or more" if later else f"{first} at every count"


def wallet_card_html(rules: Rules, name: str, syllabus: Syllabus) -> str:
    """Return a wallet card as HTML: the chart on the front, the rules and indices on the back."""
    title = name.replace("-", " ").title()
    rows = []
    for kind, block in groupby(chart_cells(rules, SHORT_LINES).items(), lambda row: row[0][0]):
        rows.append(f"<tr class=head><th>{kind}" + "".join(f"<th>{up}" for up in UP_NAMES))
        for line, row in block:
            side = hand_name(line).removeprefix("soft ")
            rows.append(f"<tr><th>{side}" + "".join(f"<td class={cell[0]}>{cell}" for cell in row))
    terms, rule_list = summary(rules)
    shorthand = " ".join(in_full(rule.value) for rule in rule_list)
    bets = ". ".join(map(plain_text, terms))
    edge = f"House edge {1 - game_return(rules):.2%}."
    back = wallet_card.heading(title, f"{shorthand}. {bets}. {edge}", LEGEND)
    if rules.penetration:
        back += card_indices_html(rules, syllabus)
    return wallet_card.page(title, [f"<table>{''.join(rows)}</table>", back])
