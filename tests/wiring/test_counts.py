"""The parts list buys what the checklist uses."""

from dataclasses import replace

import pytest

from wiring.generator import counts
from wiring.generator.parts import every_part
from wiring.generator.pins import Jumper, Pin, Wire

PAGE = "<!--counts-->\nold\n<!--/counts-->"
PARTS = every_part()


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.name)
def test_a_wire_is_counted_as_its_row_describes_it(part):
    for wire in part.wires:
        on_a_header = isinstance(wire.start, Pin) or "backpack" in wire.end
        assert (wire.jumpers[0] != Jumper.PLUG_PLUG) == on_a_header, wire
        assert wire.resistor == "".join(wire.end.partition("Ω")[:2] if "Ω" in wire.end else "")


@pytest.mark.parametrize("column", [*counts.COLUMNS][:3])
def test_every_cabinet_reaches_four_tabs_on_each_of_eight_buttons(column):
    wires = [wire for part in PARTS if part.name in counts.COLUMNS[column] for wire in part.wires]
    assert sum(wire.tabs for wire in wires) == 32


@pytest.mark.parametrize(("tabs", "connectors"), [(4, 1), (5, 2), (7, 2), (8, 3)])
def test_a_chain_has_a_lever_for_every_wire(tabs, connectors):
    assert counts.needs([Wire("ground", "COM", tabs=tabs)])[counts.FIVE_WAY] == connectors


def test_adding_a_wire_adds_a_jumper_to_the_count():
    *others, serial = PARTS
    longer = replace(serial, wires=[*serial.wires, serial.wires[0]])
    assert "socket to socket |  |  |  |  |  | 3 |" in counts.fill(PAGE, PARTS)
    assert "socket to socket |  |  |  |  |  | 4 |" in counts.fill(PAGE, [*others, longer])


def test_a_part_that_no_column_counts_is_refused():
    with pytest.raises(ValueError, match="counts coin-slot"):
        counts.fill(PAGE, [*PARTS, replace(PARTS[0], name="coin-slot")])
