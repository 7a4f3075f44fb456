"""Small files beside the image, for facts about this cabinet that must not travel with a save."""

from contextlib import suppress
from pathlib import Path

from appliance.storage.image_file import write_whole

PLAYED = "played"  # so that a missing or blank image is taken for a loss, and not for a first start


class Notes:
    """The notes beside one image, by name.

    No method raises: if a note cannot be read or written, its question is only asked again.
    """

    def __init__(self, eeprom: Path) -> None:
        self._eeprom = eeprom

    def get(self, name: str) -> bytes | None:
        try:
            return self.path(name).read_bytes()
        except OSError:
            return None

    def __setitem__(self, name: str, content: bytes) -> None:
        with suppress(OSError):
            write_whole(self.path(name), content)

    def __delitem__(self, name: str) -> None:
        with suppress(OSError):
            self.path(name).unlink()

    def path(self, name: str) -> Path:
        return self._eeprom.with_name(f"{self._eeprom.name}.{name}")
