"""The page that a strategy card is printed on: two bank-card faces, to cut out and fold."""

from collections.abc import Sequence
from html import escape

STYLE = """
@page { margin: 15mm }
body { margin: 0; color: #000; background: #fff; font: 5.5pt/1.18 Helvetica, Arial, sans-serif;
  -webkit-print-color-adjust: exact; print-color-adjust: exact }
main { display: flex; width: max-content; border: .2mm solid; margin: 4mm 0 }
section { box-sizing: border-box; width: 54mm; min-height: 85.6mm; padding: 1.8mm 2mm }
section + section { border-left: .2mm dashed }
body > p { font-size: 10pt }
h1, h2, section p { margin: 0 0 .6mm }
h1 { font-size: 7.5pt }
h2 { font-size: 5.5pt; margin-top: 1mm; border-bottom: .2mm solid }
table { width: 100%; border-collapse: collapse; table-layout: fixed; line-height: 1.1 }
td, th { padding: 0; text-align: center; border: .1mm solid #777 }
tr > :first-child { width: 8mm }
.head th { border-width: .3mm 0 .1mm; border-color: #000 }
.S { background: #ccc }
.D { background: #000; color: #fff; font-weight: bold }
.P { background: #666; color: #fff; font-weight: bold }
.R { font-weight: bold; text-decoration: underline }
ul, ol { margin: 0; padding: 0 }
ul { list-style: none; columns: 2; column-gap: 1mm; white-space: nowrap }
ol { padding-left: 4.5mm }
@media screen { body { zoom: 2; margin: 4mm } }
"""


def heading(title: str, *facts: str) -> str:
    """Return the HTML for a face's title and the facts under it."""
    return f"<h1>{escape(title)}</h1>" + "".join(f"<p>{escape(fact)}</p>" for fact in facts)


def page(title: str, faces: Sequence[str]) -> str:
    """Return the whole page as HTML in ASCII. Each of `faces` is already HTML."""
    sections = "".join(f"<section>{face}</section>\n" for face in faces)
    text = (
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>\n'
        f"<style>{STYLE}</style>\n<body>\n"
        "<p>Print at 100%. Cut round the outside, and fold on the dashed line.</p>\n"
        f"<main>{sections}</main></body></html>"
    )
    return text.encode("ascii", "xmlcharrefreplace").decode()
