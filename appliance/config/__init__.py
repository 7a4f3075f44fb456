"""The settings file, checked at the edge into the frozen settings of the packages below."""
