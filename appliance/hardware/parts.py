"""Claims the buttons and outputs that the wiring names."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import Any, NamedTuple, TypeAlias, TypeVar

from appliance.hardware.buttons import Buttons
from appliance.hardware.clock import Clock
from appliance.hardware.lamps import Lamps
from appliance.hardware.lcd.display import LcdFault
from appliance.hardware.piezo import Piezo
from appliance.hardware.roles import Display, Input, LcdDisplay, Output, Part, no_display_works
from appliance.hardware.serial_line import SerialLine
from appliance.hardware.wiring import Wiring
from appliance.panel.controls import InputEvent
from appliance.panel.scene import Scene

Report: TypeAlias = Callable[[InputEvent], None]
OpenInputs: TypeAlias = Callable[[Report, Callable[[], Scene]], Input]  # also takes what is on show

NO_SCREEN = 4  # flashes of the lamps, next after the LCD's codes

PartT = TypeVar("PartT", bound=Part)


class Parts(NamedTuple):
    buttons: Buttons  # which have a thread of their own
    displays: list[Display]
    outputs: list[Output]  # in the order to show a frame: quick ones, the LCD, and then the piezo
    inputs: list[Input]

    @property
    def to_tend(self) -> list[Part]:
        return [*self.outputs, *self.inputs]


def claim_parts(
    wiring: Wiring,
    lcd: LcdDisplay,
    screen: Display | None,
    speaker: Output | None,
    inputs: Input | None,
    open_factory: Callable[[], Any],
    clock: Clock,
    report: Report,
    claimed: ExitStack,
) -> Parts:
    """Open the parts that the wiring names, and return them with the other parts given.

    Closing `claimed` closes them all but the LCD, whose owner may still show a fault on it.
    """

    def close_later(part: PartT) -> PartT:
        return claimed.enter_context(closing(part))

    def fault_code() -> int | None:
        """Return the number for the lamps to flash, or None if they are to light the keys."""
        if screen and screen.is_readable:
            return None  # the game can be played, so the lamps are needed for its keys
        if lcd.is_readable is False:
            return lcd.fault or LcdFault.NO_ANSWER  # a transfer that hangs has not failed yet
        return NO_SCREEN if no_display_works([*screens, serial, lcd]) else None

    screens = [close_later(screen)] if screen else []
    speakers = [close_later(speaker)] if speaker else []
    serial = close_later(SerialLine(wiring.serial, clock, report))
    factory = open_factory() if wiring.jobs() else None
    lamps = close_later(Lamps(wiring.lamps, factory, clock, fault_code))
    piezo = close_later(Piezo(wiring.piezo, wiring.piezo_active_low, factory, clock))
    return Parts(
        buttons=claimed.enter_context(closing(Buttons(wiring.buttons, factory, report))),
        displays=[*screens, serial, lcd],
        outputs=[*screens, *speakers, lamps, serial, lcd, piezo],
        inputs=[close_later(inputs)] if inputs else [],
    )
