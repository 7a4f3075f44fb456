"""A virtual machine with no network, and a root shell on it."""

import json
import shlex
import socket
import subprocess
import time
from contextlib import chdir
from pathlib import Path

PATIENCE = 120  # seconds; generous, for software emulation on a busy host
SLOWEST_COMMAND = 900
QEMU = shlex.split("qemu-system-x86_64 -cpu Nehalem -m 512 -nodefaults -display none -no-reboot")
KERNEL_LINE = (
    "root=/dev/vda console=ttyS0 quiet systemd.journald.forward_to_console=1 "
    "mitigations=off cryptomgr.notests init_on_alloc=0 "  # each is dear under emulation
    "trace_event=smbus:smbus_write systemd.wants=bench-parts.service "
    "systemd.wants=bench-lcd.service systemd.wants=bench-agent.service"
)
SCREEN = "-device bochs-display,xres=800,yres=480,romfile="
SCREEN_MODE = "video=Virtual-1:800x480-32"


def eventually(look, wanted, patience=PATIENCE):
    """Call `look` until it returns something true."""
    deadline = time.monotonic() + patience
    while not (seen := look()):
        assert time.monotonic() < deadline, f"gave up waiting for {wanted}"
        time.sleep(0.05)
    return seen


def kvm_works(kernel):
    """Inside another VM, /dev/kvm may open and yet run nothing. A rootless boot ends at once."""
    trial = [*QEMU, "-accel", "kvm", "-kernel", kernel, "-append", "panic=-1"]
    try:
        return subprocess.run(trial, capture_output=True, timeout=5).returncode == 0
    except subprocess.TimeoutExpired:
        return False


class Machine:
    def __init__(self, folder: Path):
        self.folder = folder
        self.trace = folder / "lcd.trace"
        self.uart = folder / "uart.txt"
        self.accelerator = "kvm" if kvm_works(folder / "kernel") else "tcg"
        self.has_screen = self.has_usb = False  # from the next power-on
        self.sticks = []  # QEMU's options for those that are in at the next power-on
        self.recording = folder / "sound.wav"  # of a USB speaker, once one is plugged in
        self._qemu = None

    @property
    def is_on(self):
        return self._qemu is not None and self._qemu.poll() is None

    def power_on(self, kernel_words=""):
        ours, theirs = socket.socketpair()
        options = f"""
            -accel {self.accelerator} -kernel kernel -initrd initrd
            -device virtio-rng -device virtio-serial
            -drive file=root.img,format=raw,if=virtio
            -chardev file,id=console,path=console.log,append=on -serial chardev:console
            -chardev file,id=uart,path={self.uart.name} -serial chardev:uart
            -chardev file,id=lcd,path={self.trace.name} -device virtserialport,chardev=lcd,name=lcd
            -chardev socket,id=agent,fd={theirs.fileno()}
            -device virtserialport,chardev=agent,name=agent
            -qmp unix:qmp,server=on,wait=off
        """
        if self.has_screen:
            options, kernel_words = f"{options} {SCREEN}", f"{kernel_words} {SCREEN_MODE}"
        if self.has_usb:
            options += f" -device qemu-xhci {' '.join(self.sticks)}"
            options += f" -audiodev wav,id=sound,path={self.recording.name},out.frequency=48000"
        with ours, theirs:
            self._qemu = subprocess.Popen(
                [*QEMU, *options.split(), "-append", f"{KERNEL_LINE} {kernel_words}"],
                cwd=self.folder,
                pass_fds=[theirs.fileno()],
            )
            ours.settimeout(SLOWEST_COMMAND)
            self._agent = ours.makefile("rw")
        assert self._agent.readline(), "the machine did not boot"

    def pull_the_plug(self):
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()

    def wait_until_off(self):
        assert self._qemu.wait(PATIENCE) == 0

    def shut_down(self):
        self.begin("systemctl reboot")  # -no-reboot makes QEMU exit instead
        self.wait_until_off()

    def begin(self, command):
        """Send a command that the machine may not live to answer."""
        print(json.dumps(command), file=self._agent, flush=True)

    def attempt(self, command):
        """A shell command's status and output."""
        self.begin(command)
        status, output = json.loads(self._agent.readline())
        return status, output.strip()

    def run(self, command):
        status, output = self.attempt(command)
        assert status == 0, f"`{command}` exited with {status}:\n{output}"
        return output

    def service(self, name, unit="cabinet"):
        """One of a unit's properties."""
        return self.run(f"systemctl show --value --property {name} {unit}")

    def order(self, command, **arguments):
        """Tell QEMU itself to do something."""
        with socket.socket(socket.AF_UNIX) as line, chdir(self.folder):  # a socket's path is short
            line.settimeout(PATIENCE)
            line.connect("qmp")
            with line.makefile("rw") as qmp:
                wanted = {"execute": command, "arguments": arguments}
                for order in ({"execute": "qmp_capabilities"}, wanted):
                    print(json.dumps(order), file=qmp, flush=True)
                    while "return" not in (reply := json.loads(qmp.readline())):
                        assert "error" not in reply, reply

    def screendump(self):
        """The RGB bytes that QEMU would show. They are left in screen.ppm."""
        self.order("screendump", filename="screen.ppm")
        return (self.folder / "screen.ppm").read_bytes().split(b"\n", 3)[3]

    def console(self):
        return (self.folder / "console.log").read_text(errors="replace")
