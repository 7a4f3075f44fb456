"""The EEPROM: its file, the records in it that survive a power cut, and their format."""
