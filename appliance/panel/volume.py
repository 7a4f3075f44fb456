"""The steps of a loudspeaker's volume."""

LOUDEST = 5
VOLUMES = range(1, LOUDEST + 1)
