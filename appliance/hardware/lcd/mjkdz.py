"""The backpack marked mjkdz: a PCF8574 with the LCD on other pins."""

from appliance.hardware.lcd.pcf8574 import Pcf8574


class Mjkdz(Pcf8574):
    RS, RW, E, D4, LIT, DARK = 0x40, 0x20, 0x10, 0x01, 0x00, 0x80
