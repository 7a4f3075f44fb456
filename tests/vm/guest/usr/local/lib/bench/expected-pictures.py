"""Prints a digest of each picture that the saved game should rest on. Uses none of the drivers.

The arguments are the screen's width and height, a mask for the bits of each colour that count, how
many times the picture is enlarged, and its margin in per cent.
"""

import hashlib
import sys
from pathlib import Path
from types import SimpleNamespace

from PIL import Image

from appliance.config.settings import load
from appliance.machine.step import boot, step
from appliance.picture.painter import Painter
from appliance.storage.ledger import Ledger

width, height, mask, zoom, margin = map(int, sys.argv[1:] or (800, 480, 0xFF, 1, 0))
saved = Ledger(SimpleNamespace(read=Path("/var/lib/cabinet/eeprom").read_bytes)).saved
state = boot(load().house, saved, b"", 0.0)
# Words that take turns give more than one picture.
for now in range(0, 8, 2):
    frame = step(state, None, now).frame
    painter = Painter((width // zoom, height // zoom), margin / 100)
    while (painting := painter.paint(frame, now)).moving:
        now += 1
    picture = painting.image.resize((width, height), Image.Resampling.NEAREST)
    print(hashlib.sha256(picture.point(lambda value: value & mask).tobytes()).hexdigest())
