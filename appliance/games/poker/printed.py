"""The ranked list of holds, for the terminal, the panel and a wallet card."""

from html import escape
from itertools import groupby
from typing import NamedTuple

from appliance.games.poker.coach.deals import game_return
from appliance.games.poker.coach.ranking import ranking
from appliance.games.poker.hold_names import HoldName, how_to_read
from appliance.games.poker.rules import Rules, pay_text
from appliance.panel.words import counted
from appliance.table import wallet_card
from appliance.table.game import Printout


class ChartLine(NamedTuple):
    """Neighbours of one family share a line."""

    text: str
    names: list[HoldName]

    @property
    def wilds(self) -> int:
        return self.names[0].wilds

    def covers(self, name: HoldName) -> bool:
        return name in self.names or name._replace(detail="") in self.names


def entries(rules: Rules) -> list[ChartLine]:
    lines = []
    for (family, _), group in groupby(ranking(rules).names, lambda name: (name.family, name.wilds)):
        names = list(group)
        details = ", ".join(name.detail for name in names if name.detail)
        lines.append(ChartLine(f"{family}: {details}" if details else family, names))
    return lines


def section(rules: Rules, wilds: int) -> str:
    if rules.game.wild is None:
        return ""
    return f"With {counted(wilds, 'deuce')}" if wilds else "With no deuces"


def chart(rules: Rules) -> Printout:
    lines, listed, returns = ["", *how_to_read(rules)], entries(rules), ranking(rules).returns
    for wilds, group in groupby(listed, lambda entry: entry.wilds):
        lines += ["", *filter(None, [section(rules, wilds)])]
        lines += (f"{at:3}. {entry.text}" for at, entry in enumerate(group, 1))
    lines += ["", f"Playing by this list returns {returns:.4%}."]
    holds = [{"hold": entry.text, "wilds": entry.wilds} for entry in listed]
    return Printout({"chart": holds, "chart_return": returns}, "\n".join(lines))


def card(rules: Rules, name: str) -> str:
    title, listed = f"{rules.game.title.title()} {pay_text(rules.pay_table)}", entries(rules)
    best, returns = game_return(rules), ranking(rules).returns
    facts = (
        f"This list returns {returns:.2%}; perfect play {best:.2%}, a house edge of {1 - best:.2%}."
    )
    faces = [wallet_card.heading(title, facts, how_to_read(rules)[0]), ""]
    half = len(listed) // 2 + 1
    for face, part in enumerate((listed[:half], listed[half:])):
        for wilds, group in groupby(part, lambda entry: entry.wilds):
            lines = list(group)
            start = [entry for entry in listed if entry.wilds == wilds].index(lines[0]) + 1
            heading = f"<h2>{section(rules, wilds)}</h2>" if section(rules, wilds) else ""
            items = "".join(f"<li>{escape(entry.text)}" for entry in lines)
            faces[face] += f"{heading}<ol start={start}>{items}</ol>"
    glossary = "".join(f"<p>{escape(line)}</p>" for line in how_to_read(rules)[1:])
    faces[1] += f"<h2>Words</h2>{glossary}"
    return wallet_card.page(title, faces)
