"""The error that every layer raises for a person to read."""


class Fault(Exception):
    """Something that stops the cabinet: a sentence with cause and remedy, and the LCD's version."""

    def __init__(self, message: str, *rows: str) -> None:
        super().__init__(message)
        self.rows = rows


class BadArguments(Fault):
    """A command's arguments parse, and yet make no sense."""
