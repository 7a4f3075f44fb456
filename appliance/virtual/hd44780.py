"""An HD44780 as its pins see it, after Hitachi's HD44780U data sheet.

It keeps its own figures, not the driver's, so that a mistake in the driver shows.
"""

from math import inf

from appliance.panel.lcd.character_set import DOTS
from appliance.panel.lcd.grid import COLUMNS
from appliance.virtual.rom import CHARMAPS, ROM

ROW_STARTS = (0x00, 0x40, 0x14, 0x54)
LINE = 40

# The data sheet's 37 us and 1.52 ms are for a 270 kHz clock, which may run as slow as 190 kHz.
INSTRUCTION_TIME = 37e-6 * 270 / 190
HOME_TIME = 1.52e-3 * 270 / 190
POWER_UP_TIME = 0.04

_GLYPH_NAMES = {dots: name for name, dots in DOTS.items()} | {bytes(8): " "}


class Hd44780:
    """An emulated controller. It starts as at power-on: eight-bit, one line, display off."""

    def __init__(self, powered_on: float = -inf) -> None:
        self.charmap = "A00"
        self.ddram = bytearray(b" " * 128)
        self.cgram = bytearray(b"\x15" * 64)  # undefined until written
        self.display_on = False
        self.cursor_on = False
        self.two_lines = False
        self.shift = 0
        self.overruns = 0  # nibbles lost because they came while it was busy
        self._four_bit = False
        self._high_nibble: int | None = None
        self._address = 0
        self._in_cgram = False
        self._step = 1
        self._shift_on_write = False
        self._busy_until = powered_on + POWER_UP_TIME

    def strobe(self, is_data: bool, reading: bool, nibble: int, rose: float, fell: float) -> None:
        """Take one pulse of E, with D7 to D4 in the high bits of `nibble`."""
        if not reading and rose < self._busy_until:
            self.overruns += 1
            return
        if not self._four_bit:
            byte = nibble | 0x0F  # D3 to D0 are not wired, and have pull-ups inside
        elif self._high_nibble is None:
            self._high_nibble = nibble
            return
        else:
            byte = self._high_nibble | nibble >> 4
            self._high_nibble = None
        if reading:
            self._advance(self._step if is_data else 0)
            return
        is_clear_or_home = not is_data and 0 < byte < 4
        self._busy_until = fell + (HOME_TIME if is_clear_or_home else INSTRUCTION_TIME)
        if is_data:
            self._store(byte)
        else:
            self._execute(byte)

    def output(self, is_data: bool, at: float) -> int:
        """Return D7 to D4 during a read: half of a cell, or of the busy flag and address."""
        memory = self.cgram if self._in_cgram else self.ddram
        busy_flag = 0x80 if at < self._busy_until else 0
        byte = memory[self._address] if is_data else busy_flag | self._address
        return byte >> 4 if self._high_nibble is None else byte & 0x0F

    def codes(self) -> list[bytes]:
        """Return the character code in each cell of the display, row by row."""
        rows = []
        for start in ROW_STARTS:
            base = start & 0x40
            offset = (start & 0x3F) + self.shift
            lit = self.display_on and (self.two_lines or not base)
            line = bytes(self.ddram[base : base + LINE]) if lit else b" " * LINE
            rows.append((line * 2)[offset % LINE :][:COLUMNS])
        return rows

    def glyph(self, code: int) -> bytes:
        """Return the dots of a custom character. Codes 8 to 15 repeat 0 to 7."""
        return bytes(self.cgram[code % 8 * 8 :][:8])

    def dots(self) -> list[list[bytes]]:
        """Return each cell of the display, as eight rows of five dots."""
        return [[self._dots(code) for code in row] for row in self.codes()]

    def text(self) -> list[str]:
        """Return the display's rows as text. Unknown glyphs and codes show as ¿."""
        names = CHARMAPS[self.charmap] | {
            code: _GLYPH_NAMES.get(self.glyph(code), "¿") for code in range(16)
        }
        return ["".join(names.get(code, "¿") for code in row) for row in self.codes()]

    def _dots(self, code: int) -> bytes:
        if code < 16:
            return self.glyph(code)
        char = CHARMAPS[self.charmap].get(code, "?")
        return ROM.get(char) or DOTS.get(char) or ROM["?"]

    def _store(self, byte: int) -> None:
        if self._in_cgram:
            self.cgram[self._address] = byte & 0x1F
        else:
            self.ddram[self._address] = byte
            if self._shift_on_write:
                self.shift += self._step
        self._advance(self._step)

    def _advance(self, step: int) -> None:
        if self._in_cgram:
            self._address = (self._address + step) % 64
        elif self.two_lines:
            line, offset = divmod(self._address, 0x40)
            line, offset = divmod((line * LINE + offset + step) % (2 * LINE), LINE)
            self._address = line * 0x40 + offset
        else:
            self._address = (self._address + step) % (2 * LINE)

    def _execute(self, byte: int) -> None:
        """Carry out an instruction, which is named by the highest bit that is set."""
        if byte & 0x80:  # set the DDRAM address
            self._address = byte & 0x7F
            self._in_cgram = False
        elif byte & 0x40:  # set the CGRAM address
            self._address = byte & 0x3F
            self._in_cgram = True
        elif byte & 0x20:  # function set
            self._four_bit = not byte & 0x10
            self.two_lines = bool(byte & 0x08)
        elif byte & 0x10:  # shift the display or the cursor
            rightward = 1 if byte & 0x04 else -1
            if byte & 0x08:
                self.shift -= rightward
            else:
                self._advance(rightward)
        elif byte & 0x08:  # display control
            self.display_on = bool(byte & 0x04)
            self.cursor_on = bool(byte & 0x03)
        elif byte & 0x04:  # entry mode
            self._step = 1 if byte & 0x02 else -1
            self._shift_on_write = bool(byte & 0x01)
        elif byte:  # home, or clear
            self._address = 0
            self._in_cgram = False
            self.shift = 0
            if byte == 0x01:
                self.ddram[:] = b" " * 128
                self._step = 1
