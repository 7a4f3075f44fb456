"""A bus with other chips on it, lines that can be held low, and backpacks that are not usual."""

import errno
import os

from appliance.virtual.i2c import RW, I2cBus, Pcf8574


def error(number):
    return OSError(number, os.strerror(number))


class RegisterChip:
    """Like most chips: a transfer's first byte names a register, and the rest are stored."""

    def __init__(self, contents=bytes(range(0x55, 0x100)) + bytes(0x55)):
        self.registers, self.pointer = bytearray(contents), 0
        self.writes = self.stores = 0

    def write(self, data, times):
        self.pointer, *values = data
        self.writes += 1
        self.stores += len(values)

    def read(self, at):
        value, self.pointer = self.registers[self.pointer], (self.pointer + 1) % 256
        return value


def blank_chip():
    return RegisterChip(bytes(256))


def grove():
    return {0x3E: blank_chip(), 0x62: blank_chip()}


class GroundedRw(Pcf8574):
    def rewire(self, port):
        return port & ~RW

    def read(self, at):
        return super().read(at) & ~RW


class WriteOnly(Pcf8574):
    """Every read gives the same, or is not acknowledged."""

    def __init__(self, reads):
        super().__init__()
        self._reads = reads

    def read(self, at):
        if self._reads is None:
            raise error(errno.EREMOTEIO)
        return self._reads


class CrowdedBus(I2cBus):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.others = {}
        self.kernels = set()  # addresses that a kernel driver has claimed
        self.held = None  # "SDA", "SCL", or "on a Pi 5"
        self.tries = 0

    def select(self, address):
        self.tries += 1
        if address in self.kernels:
            raise error(errno.EBUSY)
        if self.held == "SDA":
            return blank_chip()
        if self.held == "SCL":
            self.time_out()
            raise error(errno.ETIMEDOUT)
        if self.held:
            raise error(errno.EAGAIN)
        return self.others.get(address) or super().select(address)

    def time_out(self):
        self._clock.sleep(1.0)
