"""What is wired where. Everything that names a pin gets it from here."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from appliance.panel.keys import Key

BUTTON_PINS = dict(zip(Key, (17, 27, 22, 23, 24, 25, 5, 6), strict=True))
LAMP_PINS = dict(zip(Key, (12, 13, 19, 16, 26, 20, 21, 18), strict=True))
PIEZO_PIN = 4  # kept free for a piezo, though none is fitted unless the settings say so
LCD_ADDRESSES = (0x27, 0x3F)  # a PCF8574 and a PCF8574A, with no address pad bridged
AUTO = "auto"
USUAL_ADDRESSES = {  # of each adapter, for `address = auto`
    AUTO: (*LCD_ADDRESSES, 0x20),
    "pcf8574": LCD_ADDRESSES,
    "mjkdz": (0x20, *LCD_ADDRESSES),
    "mcp23008": (0x20, 0x27),
}
BACKPACK_ADDRESSES = (*range(0x20, 0x28), *range(0x38, 0x40))
I2C_PINS = {0: {0: "SDA", 1: "SCL"}, 1: {2: "SDA", 3: "SCL"}}  # by bus
UART_PINS = {14: "TX", 15: "RX"}
HEADER_UARTS = ("/dev/serial0", "/dev/ttyAMA0", "/dev/ttyS0")
ANY_INPUT = Path("/dev/input/event*")

# The 40-pin header: a BCM number or a rail for each physical pin, from pin 1.
# fmt: off
HEADER: tuple[int | str, ...] = (
    "3V3", "5V",    2, "5V",      3, "GND",    4, 14,       "GND", 15,
    17, 18,         27, "GND",    22, 23,      "3V3", 24,   10, "GND",
    9, 25,          11, 8,        "GND", 7,    0, 1,        5, "GND",
    6, 12,          13, "GND",    19, 16,      26, 20,      "GND", 21,
)
# fmt: on


def header_pin(bcm: int) -> int:
    """Return the number of the physical pin that carries a GPIO."""
    return HEADER.index(bcm) + 1


class ButtonWiring(NamedTuple):
    pins: Mapping[Key, int] = BUTTON_PINS  # the fitted ones, as BCM
    active_low: bool = True
    debounce_ms: float = 5.0  # the longest chatter that is still one press


class LampWiring(NamedTuple):
    pins: Mapping[Key, int] = LAMP_PINS
    active_low: bool = False


class LcdWiring(NamedTuple):
    bus: int = 1
    address: tuple[int, ...] = LCD_ADDRESSES  # auto; or one address; or () if not fitted
    bus_hz: int | None = None  # None: ask the kernel
    batch: bool = True
    adapter: str = AUTO
    refresh: bool = True
    charmap: str = "A00"  # the characters built into it, by RPLCD's name for them

    @property
    def addresses(self) -> tuple[int, ...]:
        """The I2C addresses to try, in order."""
        return USUAL_ADDRESSES[self.adapter] if self.address == LCD_ADDRESSES else self.address


class SerialWiring(NamedTuple):
    port: Path | None = None
    baud: int = 9600

    @property
    def pins(self) -> Mapping[int, str]:
        """The header pins that the port takes, if it is the Pi's own UART."""
        return UART_PINS if str(self.port) in HEADER_UARTS else {}


class ScreenWiring(NamedTuple):
    device: Path | str | None = None  # or a driver's name, or AUTO
    rotate: int = 0  # degrees clockwise
    margin: float | None = None  # per cent of each edge to keep clear; None decides by the size


class Wiring(NamedTuple):
    chip: int | None = None  # None: find it by its label
    buttons: ButtonWiring = ButtonWiring()
    lamps: LampWiring = LampWiring()
    lcd: LcdWiring = LcdWiring()
    serial: SerialWiring = SerialWiring()
    piezo: int | None = None
    screen: ScreenWiring = ScreenWiring()
    input: Path | None = None  # keyboards, encoders and touch screens
    piezo_active_low: bool = False
    speaker: str | None = None  # an ALSA name, or AUTO

    def jobs(self) -> dict[int, str]:
        """Return what each GPIO that the daemon claims is for, by BCM number."""
        buttons = {pin: f"button {key}" for key, pin in self.buttons.pins.items()}
        lamps = {pin: f"lamp {key}" for key, pin in self.lamps.pins.items()}
        piezo = {} if self.piezo is None else {self.piezo: "the piezo"}
        return buttons | lamps | piezo
