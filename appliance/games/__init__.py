"""The games, one folder for each family. `catalogue.py` lists them.

Nothing is imported here, so that the coach's process can load a game's sums without its screens.
"""
