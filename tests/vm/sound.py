"""Steps that record the sandboxed service, through Linux's driver for a USB speaker."""

import re
import time
from array import array
from contextlib import contextmanager
from itertools import pairwise

from appliance.panel.frame import SAMPLES
from appliance.sound.library import HEADER_SIZE, PEAK, RATE, VOICES, samples_of
from tests.vm.machine import eventually
from tests.vm.rounds import finish_round, open_a_hand
from tests.vm.usb import SETTINGS, with_sockets

PLAYING = "grep -q RUNNING /proc/asound/card*/pcm0p/sub0/status"
SOUND_SECTION = r"/^\[sound\]/,/^\[serial\]/"
RESULTS = ("bust", "payout", "jackpot")
GLIMPSE = 192  # samples that are enough to tell one sound from another


@contextmanager
def allowed(vm, player):
    """The settings ask for a speaker, and afterwards no longer do."""
    with_sockets(vm, player)
    vm.run(f"sed -i '{SOUND_SECTION} s/^#device = none/device = auto/' {SETTINGS}")
    assert "no right to sound" in vm.attempt("cabinet doctor")[1]
    vm.run("dpkg-reconfigure blackjack-cabinet")
    yield
    vm.run(f"sed -i '{SOUND_SECTION} s/^device = auto/#device = none/' {SETTINGS}")
    vm.run("dpkg-reconfigure blackjack-cabinet")
    vm.run("test ! -e /etc/systemd/system/cabinet.service.d/sound.conf")


@contextmanager
def plugged_in(vm):
    vm.order("device_add", driver="usb-audio", id="speaker", audiodev="sound")
    eventually(lambda: vm.attempt(PLAYING)[0] == 0, "the service to open the speaker")
    yield
    vm.order("device_del", id="speaker")


def complaints(vm):
    log = vm.run(f"journalctl --output cat _SYSTEMD_INVOCATION_ID={vm.service('InvocationID')}")
    return re.findall("No sound.*", log)


def left_channel(vm):
    recorded = vm.recording.read_bytes()[HEADER_SIZE:]
    return array("h", recorded[: len(recorded) // 4 * 4])[::2]


def times_heard(name, recorded):
    """Count the places where the recording has the shape of a sound's loudest moment."""
    samples = array("h", samples_of(name))
    loudest = samples.index(max(samples))

    def shape(wave):  # the speaker's own volume changes the samples, but not where they rise
        return bytes(later > earlier for earlier, later in pairwise(wave))

    return shape(recorded).count(shape(samples[loudest : loudest + GLIMPSE]))


def the_sound_of_a_round_is_recorded_from_a_speaker_that_comes_and_goes(vm, player):
    with allowed(vm, player):
        daemon = vm.service("MainPID")
        eventually(lambda: complaints(vm), "a line about the missing speaker")
        with plugged_in(vm):
            for _ in range(4):  # a push is silent, and on a busy host QEMU drops some of the sound
                open_a_hand(vm, player)
                finish_round(vm, player)
                time.sleep(3)
                if any(times_heard(name, left_channel(vm)) for name in RESULTS):
                    break
            doctor = vm.run("cabinet doctor | grep -w sound | grep CARD")
        recorded = left_channel(vm)
        vm.recording.with_name("round.wav").write_bytes(vm.recording.read_bytes())
        heard = {name: times_heard(name, recorded) for name in SAMPLES.values()}
        assert heard["deal"] and any(heard[name] for name in RESULTS), heard
        peak = max(map(abs, recorded))
        assert peak < VOICES * PEAK
        eventually(lambda: len(complaints(vm)) > 1, "a line about the unplugged speaker")
        open_a_hand(vm, player)
        finish_round(vm, player)
        said = complaints(vm)
        assert len(said) == 2, said
        with plugged_in(vm):
            assert vm.service("MainPID") == daemon
        exposure = vm.run("systemd-analyze security --threshold=10 cabinet").splitlines()[-1]
    counts = ", ".join(f"{count} {name}" for name, count in heard.items() if count)
    summary = f"{len(recorded) / RATE:.0f} s in round.wav, with a peak of {peak}: {counts}"
    return "\n".join([summary, doctor, *said, exposure])


STEPS = [the_sound_of_a_round_is_recorded_from_a_speaker_that_comes_and_goes]
