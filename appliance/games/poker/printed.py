"""The ranked list of holds, for the terminal, the panel and a wallet card."""

from html import escape
from itertools import groupby
from typing import NamedTuple

from appliance.games.poker.coach.deals import game_return
from appliance.games.poker.coach.ranking import ranking
from appliance.games.poker.hold_names import HoldName, how_to_read
from appliance.games.poker.rules import Rules, pay_text
from appliance.panel.words import count_with_noun
from appliance.table import wallet_card
from appliance.table.game import Printout


class ChartLine(NamedTuple):
    """One line of the ranked list. Neighbouring holds of one family share a line."""

    text: str
    names: list[HoldName]

    @property
    def wilds(self) -> int:
        return self.names[0].wilds

    def covers(self, name: HoldName) -> bool:
        """Return whether this line lists the hold, by its full name or by its family."""
        return name in self.names or name._replace(detail="") in self.names


def chart_lines(rules: Rules) -> list[ChartLine]:
    """Return the lines of the ranked list, best first."""
    lines = []
    for (family, _), group in groupby(ranking(rules).names, lambda name: (name.family, name.wilds)):
        names = list(group)
        details = ", ".join(name.detail for name in names if name.detail)
        lines.append(ChartLine(f"{family}: {details}" if details else family, names))
    return lines


def section_heading(rules: Rules, wilds: int) -> str:
    """Return the heading for the holds with this many wild cards, or "" if nothing is wild."""
    if rules.game.wild is None:
        return ""
    return f"With {count_with_noun(wilds, 'deuce')}" if wilds else "With no deuces"


def chart_printout(rules: Rules) -> Printout:
    """Return the ranked list of holds for the terminal."""
    lines = ["", *how_to_read(rules)]
    listed = chart_lines(rules)
    returns = ranking(rules).returns
    for wilds, group in groupby(listed, lambda entry: entry.wilds):
        lines.append("")
        if heading := section_heading(rules, wilds):
            lines.append(heading)
        lines += (f"{number:3}. {entry.text}" for number, entry in enumerate(group, 1))
    lines += ["", f"Playing by this list returns {returns:.4%}."]
    holds = [{"hold": entry.text, "wilds": entry.wilds} for entry in listed]
    return Printout({"chart": holds, "chart_return": returns}, "\n".join(lines))


def wallet_card_html(rules: Rules, name: str) -> str:
    """Return a wallet card as HTML, with half of the ranked list on each face."""
    title = f"{rules.game.title.title()} {pay_text(rules.pay_table)}"
    listed = chart_lines(rules)
    best = game_return(rules)
    returns = ranking(rules).returns
    facts = (
        f"This list returns {returns:.2%}; perfect play {best:.2%}, a house edge of {1 - best:.2%}."
    )
    faces = [wallet_card.heading(title, facts, how_to_read(rules)[0]), ""]
    half = len(listed) // 2 + 1
    for face, part in enumerate((listed[:half], listed[half:])):
        for wilds, group in groupby(part, lambda entry: entry.wilds):
            lines = list(group)
            start = [entry for entry in listed if entry.wilds == wilds].index(lines[0]) + 1
            heading = (
                f"<h2>{section_heading(rules, wilds)}</h2>" if section_heading(rules, wilds) else ""
            )
            items = "".join(f"<li>{escape(entry.text)}" for entry in lines)
            faces[face] += f"{heading}<ol start={start}>{items}</ol>"
    glossary = "".join(f"<p>{escape(line)}</p>" for line in how_to_read(rules)[1:])
    faces[1] += f"<h2>Words</h2>{glossary}"
    return wallet_card.page(title, faces)
