"""Claims pins through gpiozero, which is imported late since it takes seconds to load on a Zero."""

import os
import tempfile
from contextlib import chdir
from typing import Any

from appliance.hardware.gpio import back_end
from appliance.panel.fault import Fault


def open_factory(chip: int | None) -> Any:
    """Return gpiozero's pin factory for a chip, or raise a Fault.

    Left to itself, gpiozero would only warn, and fall back to a broken factory.
    """
    named = back_end()
    try:
        if named != "lgpio":
            from gpiozero import Device

            Device.ensure_pin_factory()
            return Device.pin_factory
        # Importing lgpio makes a FIFO in the working directory, and fails where it cannot.
        with tempfile.TemporaryDirectory(dir=_memory_directory()) as scratch, chdir(scratch):
            from gpiozero.pins.lgpio import LGPIOFactory
        return LGPIOFactory(chip)
    except ImportError as error:
        raise Fault(
            f"Cannot load {named} ({error}). On a Pi: sudo apt install python3-lgpio, "
            "and use a venv made with --system-site-packages.",
            f"{named.upper()} IS MISSING",
        ) from None
    except Exception as error:  # each back end has exceptions of its own
        raise Fault(
            f"Cannot open the GPIO pins through {named}: {error}. Check `chip` under [gpio], "
            "and GPIOZERO_PIN_FACTORY if it is set.",
            "CANNOT OPEN GPIO",
        ) from None


def _memory_directory() -> str | None:
    """Return a directory in memory, or None if there is none that can be written.

    Unlike /tmp, it stays writable when the SD card is full or read-only.
    """
    places = (os.environ.get("RUNTIME_DIRECTORY", ""), "/dev/shm")
    return next((place for place in places if os.access(place, os.W_OK)), None)


def claim(kind: str, pin: int, job: str, factory: Any, **options: object) -> Any:
    """Return a gpiozero device of this kind, or raise a Fault that names the pin and its job."""
    import gpiozero

    try:
        return getattr(gpiozero, kind)(pin, pin_factory=factory, **options)
    except Exception as error:  # each back end has exceptions of its own
        remedy, headline, *details = _diagnose(pin, error)
        raise Fault(
            f"Cannot use GPIO{pin} for {job}: {error}. {remedy}, "
            "or choose another pin in the settings.",
            headline,
            f"({job.upper()})",
            *details,
        ) from None


def _diagnose(pin: int, error: Exception) -> tuple[str, ...]:
    """Return the remedy for a pin that could not be claimed, and then rows for the LCD."""
    from gpiozero import GPIOPinInUse, PinFixedPull

    if isinstance(error, GPIOPinInUse) or "busy" in str(error):  # lgpio's only word for EBUSY
        return "Stop whatever holds it (sudo systemctl stop cabinet?)", f"GPIO{pin} IS IN USE"
    if isinstance(error, PinFixedPull):
        remedy = "Wire the buttons to ground and set `active_low = yes` under [buttons]"
        return remedy, f"GPIO{pin} IS PULLED UP", "NEEDS active_low"
    return "Check `chip` under [gpio]", f"CANNOT USE GPIO{pin}", str(error).strip("'").upper()
