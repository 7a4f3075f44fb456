"""The LCD's size, and placing words on one of its rows."""

ROWS = 4
COLUMNS = 20


def spread(left: str, right: str, width: int = COLUMNS) -> str:
    """Return a row with one text at each end. The row is too long if they would leave no gap."""
    if not (left and right):
        return left or right.rjust(width)
    return f"{left} {right.rjust(width - len(left) - 1)}"


def centre(text: str) -> str:
    return f"{text:^{COLUMNS}}"
