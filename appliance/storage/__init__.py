"""The EEPROM: the device, the crash-safe records on it, and their format."""
