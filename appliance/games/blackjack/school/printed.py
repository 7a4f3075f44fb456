"""The chart and its indices, and what a ramp wins, for the terminal and for a wallet card."""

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
from appliance.games.blackjack.coach.indices import Index, all_indices
from appliance.games.blackjack.coach.ramp import Prospects, Ramp, risk_of_ruin
from appliance.games.blackjack.coach.strategy import chart_column, game_return
from appliance.games.blackjack.rules.hi_lo import INSURE_AT
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.tables import summary
from appliance.games.blackjack.rules.wording import MOVES
from appliance.panel.scene_parts import Fact, Group, plain_text
from appliance.panel.words import Prose, figure_with_sign, in_full, worded
from appliance.table import wallet_card
from appliance.table.game import Printout

LEGEND = (
    "H hit, S stand, D double, P split, R surrender. A small letter: what to do if you may not."
)
UP_NAMES = [RANKS[up - 1] for up in UPCARDS]
CARD_INDICES = 46  # as many as fit, of those nearest to a count of +1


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


def indices_printout(rules: Rules) -> Printout:
    """Return the Hi-Lo indices for the terminal."""
    found = [
        {
            "hand": hand_name(index.line, " "),
            "up": RANKS[index.up - 1],
            "below": index.below,
            "at_or_above": index.at_or_above,
            "index": index.true,
        }
        for index in all_indices(rules)
    ]
    form = "{hand:9}{up:4}{below:11}{at_or_above:13}{index:>5}"
    lines = ["", "hand     up  below      at or above  index", *map(form.format_map, found), ""]
    lines.append(
        "An index is a Hi-Lo true count. Where a hand may double or surrender, that comes first."
    )
    if rules.insurance:
        lines.append(f"Insure at +{INSURE_AT} or more.")
    return Printout({"indices": found}, "\n".join(lines))


def ramp_report(ramp: Ramp, prospects: Prospects, bankroll: float | None) -> Printout:
    """Return what a ramp wins for the terminal, with the risk of ruin if there is a bankroll."""
    win, deviation, n0 = prospects
    facts = {"win_per_100": win, "sd_per_100": deviation, "n0": n0 if win > 0 else None}
    bets = ", ".join(f"{units} at +{count}" for count, units in enumerate(ramp[1:], 1))
    bets = f"{ramp[0]} at 0 or less, {bets} or more" if bets else f"{ramp[0]} at every count"
    lines = [
        f"\nA Hi-Lo counter bets {bets}. In smallest bets:",
        f"win           {win:+.2f} in 100 rounds",
        f"deviation     {deviation:.2f} in 100 rounds",
        f"n0            {n0:,.0f} rounds" if win > 0 else "n0            never: it does not win",
    ]
    if bankroll is not None:
        risk = risk_of_ruin(prospects, bankroll)
        facts["risk_of_ruin"] = risk
        lines.append(f"risk of ruin  {risk:.2%} with a bankroll of {bankroll:,.15g}")
    return Printout(facts, "\n".join(lines))


def index_groups(rules: Rules) -> tuple[Group, ...]:
    """Return the Hi-Lo indices for the panel's page, THE INDICES."""
    lead = "Make the first play from that true count upwards, and the second below it."
    groups: list[Group] = [(Prose(lead),)]
    if rules.insurance:
        groups.append((Fact("Insure", f"FROM +{INSURE_AT}"),))
    for index in all_indices(rules):
        hand = f"{hand_name(index.line)} v {RANKS[index.up - 1]}"
        first, second = MOVES[index.at_or_above], MOVES[index.below]
        play = worded(
            f"{first.word} from {figure_with_sign(index.true)}, else {second.word}",
            f"{first.legend} {figure_with_sign(index.true)} {second.legend}",
        )
        groups.append((Fact(worded(hand, hand.replace("soft ", "S")), play),))
    return tuple(groups)


def wallet_card_html(rules: Rules, name: str) -> str:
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
        back += _index_list(rules)
    return wallet_card.page(title, [f"<table>{''.join(rows)}</table>", back])


def _index_list(rules: Rules) -> str:
    """Return the commonest indices as HTML, for the back of the wallet card."""
    every = all_indices(rules)
    nearest = sorted(every, key=lambda index: abs(index.true - 1.4))[:CARD_INDICES]
    items = "".join(f"<li>{_index_item(index)}" for index in every if index in nearest)
    insure = f" <b>Insure at +{INSURE_AT}.</b>" if rules.insurance else ""
    return (
        "<h2>Hi-Lo indices</h2><p>2-6 count +1; T and A count \u22121. Divide by the decks left. "
        "Round down. Play the first letter at that count or more, else the second. D and R come "
        "first. These are the commonest."
        f"{insure}</p><ul>{items}</ul>"
    )


def _index_item(index: Index) -> str:
    hand = hand_name(index.line)
    count = f"{index.true:+}".replace("-", "\u2212").replace("+0", "0")
    above, below = MOVES[index.at_or_above].letter, MOVES[index.below].letter
    return f"{hand} v {RANKS[index.up - 1]}: <b>{above} {count}</b> {below}"
