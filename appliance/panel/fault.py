"""The error that every layer raises for a person to read."""


class Fault(Exception):
    """An error that stops the cabinet.

    `message` gives the cause and the remedy, and `rows` is the LCD's shorter version.
    """

    def __init__(self, message: str, *rows: str) -> None:
        super().__init__(message)
        self.rows = rows


class BadArguments(Fault):
    """A command's arguments parse, and yet make no sense."""
