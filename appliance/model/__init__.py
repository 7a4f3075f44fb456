"""Plain data: the save, the settings, and the questions that the coach can be asked."""
