"""Writes every sample."""

import wave

from appliance.sound.library import RATE, path_of
from appliance.sound.studio.mastering import mastered
from appliance.sound.studio.recipes import RECIPES

for name, recipe in RECIPES.items():
    with wave.open(path_of(name), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(mastered(recipe.make(), recipe.loudness))
