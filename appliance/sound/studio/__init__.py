"""Synthesises the samples. Run `python -m appliance.sound.studio` after changing a recipe."""
