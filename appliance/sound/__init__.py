"""Sound for a loudspeaker: the samples, and the process that plays them through ALSA."""
