"""Works out which chip on the bus is the LCD's backpack, and of what kind."""

from collections.abc import Iterator

from appliance.doctor.finding import Finding, fault, note, ok
from appliance.hardware.clock import Clock
from appliance.hardware.lcd.bus import Bus, reported_hz
from appliance.hardware.lcd.probe import Match, ProbedChip, identify, may_be_grove
from appliance.hardware.wiring import AUTO, USUAL_ADDRESSES, LcdWiring

CONTRAST = "If it is blank, turn its contrast screw"
ASKS = "It cannot prove itself an LCD, so its screen asks once for a key to be held."
GROVE = "seems to be a Grove RGB LCD, which is not supported"


def check_by_reading(bus: Bus, wiring: LcdWiring, addresses: list[int]) -> Finding:
    """Return what can be learnt about the LCD without a write, which could disturb a game."""
    address = next((found for found in addresses if not may_be_grove(bus, found)), addresses[0])
    place = f"0x{address:02X}"
    full_check = "sudo systemctl stop cabinet; sudo cabinet doctor"
    if may_be_grove(bus, address):
        verdict = note if address in wiring.addresses else fault
        return verdict("LCD", f"The chip at {place} {GROVE}. To be sure: {full_check}")
    if address not in wiring.addresses:
        return fault(
            "LCD",
            f"It seems to be at {place}. Set `address = {place}` under [lcd]. "
            f"To learn more: {full_check}",
        )
    otherwise = "" if wiring.adapter == AUTO else "; then try `adapter = auto` under [lcd]"
    return ok(
        "LCD", f"A chip answers at {place}. {CONTRAST}{otherwise}. To learn more: {full_check}"
    )


def check_by_probing(
    bus: Bus, wiring: LcdWiring, addresses: list[int], clock: Clock
) -> Iterator[Finding]:
    """Yield what probing finds. Write to the addresses in turn, but to no more than needed."""
    chips: list[ProbedChip] = []
    hz = wiring.bus_hz or reported_hz(wiring.bus)
    for address in addresses:
        best = max((chip.match for chip in chips), default=Match.NONE)
        if best is Match.CHIP_AND_LCD or (best and address not in wiring.addresses):
            break
        chips.append(identify(bus, address, wiring, hz, clock))
    likeliest = max(chips, key=lambda chip: chip.match)
    for chip in chips:
        if chip is not likeliest and not chip.match:
            yield note("I2C", _describe_unsupported(bus, chip))
    if likeliest.match:
        yield _known_chip_finding(wiring, likeliest)
    else:
        yield _unknown_chip_finding(bus, wiring, likeliest)


def _known_chip_finding(wiring: LcdWiring, chip: ProbedChip) -> Finding:
    """Return the finding for a recognised backpack, with any settings that it needs."""
    adapter, *others = chip.adapters
    place = f"0x{chip.address:02X}"
    is_auto = wiring.adapter == AUTO
    to_set = [] if is_auto or adapter == wiring.adapter else [f"`adapter = {adapter}`"]
    usual = USUAL_ADDRESSES[AUTO if is_auto else adapter]
    searched = usual if len(wiring.address) > 1 else wiring.address
    if chip.address not in searched:
        to_set.append(f"`address = {place}`")
    found = f"The backpack at {place} is of the {adapter} kind."
    otherwise = ""
    if others:
        found = f"A PCF8574 answers at {place}, but no LCD can be read through it."
    if is_auto and chip.match is Match.CHIP:
        found += f" {ASKS}"
    elif others:
        otherwise = f"; then try `adapter = {others[0]}` under [lcd]"
    if to_set:
        found += f" Set {' and '.join(to_set)} under [lcd]."
        verdict = fault
    elif others:
        verdict = note
    else:
        verdict = ok
    return verdict("LCD", f"{found} {CONTRAST}{otherwise}.")


def _unknown_chip_finding(bus: Bus, wiring: LcdWiring, chip: ProbedChip) -> Finding:
    """Return the finding for a chip that answers as no supported backpack does."""
    found = _describe_unsupported(bus, chip)
    if may_be_grove(bus, chip.address):
        return fault("LCD", f"{found} Use a 20x4 LCD with a PCF8574 backpack.")
    if chip.address in wiring.addresses:
        found += " If there are words on the LCD, it is a write-only clone, and all is well."
        return note("LCD", f"{found} {ASKS}" if wiring.adapter == AUTO else found)
    remedy = f"set `address = 0x{chip.address:02X}` under [lcd]"
    return fault("LCD", f"{found} If it is a write-only clone, {remedy}; if not, no LCD answers.")


def _describe_unsupported(bus: Bus, chip: ProbedChip) -> str:
    what = GROVE if may_be_grove(bus, chip.address) else "does not answer as a supported backpack"
    return f"The chip at 0x{chip.address:02X} {what}."
