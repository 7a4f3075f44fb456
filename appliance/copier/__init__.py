"""The program that copies an SD card's save to its boot partition, and to a USB stick."""
