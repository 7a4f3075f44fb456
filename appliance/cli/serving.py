"""The rest of `cabinet run`, which loads while the LCD says that the cabinet is starting."""

import gc
import signal
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from appliance.config.lines import BadSettings
from appliance.config.settings import Settings
from appliance.daemon import Daemon
from appliance.hardware.inputs.device import LinuxPorts
from appliance.hardware.inputs.memory import DeviceMemory
from appliance.hardware.inputs.reader import Reader, ReaderSetup
from appliance.hardware.parts import Report
from appliance.hardware.pins import open_factory
from appliance.hardware.roles import Input, LcdDisplay, Output
from appliance.hardware.screen_device import ScreenDevice
from appliance.hardware.systemd import POWER_OFF_STATUS
from appliance.hardware.threaded import ThreadedInput, ThreadedScreen
from appliance.hardware.wiring import ScreenWiring
from appliance.machine.notices import notice
from appliance.opening import open_ledger, opening
from appliance.panel.fault import Fault
from appliance.panel.scene import Scene
from appliance.screen_setup import colour_screen
from appliance.storage.image_file import ImageFile
from appliance.storage.notes import Notes

READING_TIME = 4.0


def serve(
    settings: Settings, eeprom: ImageFile, lcd: LcdDisplay, chip: int | None, card: Path | None
) -> int:
    house, wiring, notes = settings.house, settings.wiring, Notes(eeprom.path)
    ledger, screen = open_ledger(eeprom, card), _screen(wiring.screen)
    pins, first = partial(open_factory, chip), opening(ledger, notes, card)
    inputs = None
    if wiring.input:
        memory = DeviceMemory(notes, wiring.screen.rotate)
        inputs = partial(
            _inputs, ReaderSetup(wiring.input, bool(card), LinuxPorts(), memory, screen)
        )
    speaker = _speaker(wiring.speaker)
    with closing(
        Daemon(
            house, wiring, ledger, first, lcd, pins, screen=screen, inputs=inputs, speaker=speaker
        )
    ) as daemon:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: daemon.stop())
        # All that has been loaded is here for good, so no collection need look at it again.
        gc.freeze()
        gc.enable()
        daemon.run()
        daemon.say_goodbye()
    return POWER_OFF_STATUS if daemon.powering_off else 0


def show_fault(fault: Fault, lcd: Output, wiring: ScreenWiring, on_card: bool) -> None:
    """The LCD keeps a fault after the process has gone, but the console takes the screen back."""
    frames = [notice(*fault.rows)]
    if on_card and isinstance(fault, BadSettings):  # there is no shell to ask the doctor from
        spelt_out = notice(*fault.rows[:-1], fault.problem, prompt="Mend the SD card")
        frames = [spelt_out._replace(turn=turn) for turn in range(spelt_out.turns + 1)]
    with ExitStack() as held:
        screen = _screen(wiring)
        outputs: list[Output] = [lcd, held.enter_context(closing(screen))] if screen else [lcd]
        for frame in frames:
            for output in outputs:
                output.show(frame)
                output.tend()
            if screen or on_card:
                time.sleep(READING_TIME)


def _inputs(surroundings: ReaderSetup, report: Report, on_show: Callable[[], Scene]) -> Input:
    """On a thread, since loading evdev and opening a device are slow."""
    return ThreadedInput(Reader(surroundings, time, report, on_show), time)


def _speaker(device: str | None) -> Output | None:
    if device is None:
        return None
    from appliance.hardware.speaker import Speaker  # a silent cabinet does without it

    return Speaker(device, time)


def _screen(wiring: ScreenWiring) -> ThreadedScreen | None:
    if wiring.device is None:
        return None
    screen = colour_screen(partial(ScreenDevice, wiring.device), wiring, time)
    return ThreadedScreen(screen, time)
