"""A Pi 4's sound cards, which a test can plug in, unplug and keep busy."""

import errno
import os

from appliance.sound import outlets

PI_4 = """\
 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
 2 [vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1
                      vc4-hdmi-1
"""
USB_CARD = """\
 3 [UACDemoV10     ]: USB-Audio - UACDemoV1.0
                      Jieli Technology UACDemoV1.0 at usb-0000:01:00.0-1.3, full speed
"""
NO_CARDS = "--- no soundcards ---\n"
JACK, USB = "plughw:CARD=Headphones", "plughw:CARD=UACDemoV10"
HDMI_0, HDMI_1 = "hdmi:CARD=vc4hdmi0", "hdmi:CARD=vc4hdmi1"


class Cards:
    def __init__(self, folder, monkeypatch):
        self._folder = folder
        self.errors = {HDMI_0: errno.ENODEV, HDMI_1: errno.ENODEV}  # no screen is on either
        self.attempts = []
        self.open_now = set()
        self.played = b""
        monkeypatch.setattr(outlets, "LISTING", str(folder / "cards"))
        monkeypatch.setattr(outlets, "NODES", str(folder / "pcm*"))
        monkeypatch.setattr(outlets, "HDMI_SOCKETS", str(folder / "enabled"))
        self.list(PI_4)

    def list(self, text):
        (self._folder / "cards").write_text(text)

    def plug_in_a_usb_speaker(self):
        self.list(PI_4 + USB_CARD)
        (self._folder / "pcmC3D0p").touch()

    def plug_in_a_television(self, socket):
        del self.errors[socket]
        (self._folder / "enabled").write_text("enabled")

    def check(self, name):
        if number := self.errors.get(name):
            raise OSError(number, os.strerror(number))

    def open(self, name):
        self.attempts.append(name)
        self.check(name)
        return OpenCard(self, name)


class OpenCard:
    def __init__(self, cards, name):
        self._cards, self._name = cards, name
        cards.open_now.add(name)

    def write(self, block):
        self._cards.check(self._name)
        self._cards.played += block

    def close(self):
        self._cards.open_now.remove(self._name)
