"""The colours."""

FELT_LIGHT, FELT_DARK = "#1b8452", "#063320"
RAIL, BRASS = "#1d120b", "#c9a24e"
GOLD, IVORY, INK = "#ffcf4a", "#fbf6e6", "#1b1204"
SHADE = "#04170fc8"  # behind words on the felt
FAINT = "#e9d89a46"  # lines printed on it
LIT = "#ffe9a038"  # behind whoever has the turn at a shared table
RED, GREEN, ALARM, HINT = "#ff7a6a", "#8df0a8", "#7d1712", "#5fd0ff"
BUTTON = "#1d5a3e"
