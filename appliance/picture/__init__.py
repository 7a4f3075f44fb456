"""A frame as colour pixels, drawn with Pillow. Import this only after the first screen."""
