"""The characters that the LCD does not have built in, drawn dot by dot. ▒ is a card's back."""


def dot_art(names: str, art: str) -> dict[str, bytes]:
    """Return each character's eight rows of five dots, read from art drawn side by side."""
    lines = [line.replace("#", "1").replace(".", "0").split() for line in art.strip().splitlines()]
    return {
        name: bytes(int(line[index], 2) for line in lines).ljust(8, b"\0")
        for index, name in enumerate(names)
    }


# The games' own characters. The LCD holds eight at a time.
GLYPHS = dot_art(
    "♠♥♦♣▒█▲▼▀▄▂▆",
    """
    ..#..  .....  .....  ..#..  #.#.#  #####  .....  .....  #####  .....  .....  .....
    .###.  .#.#.  ..#..  .###.  .#.#.  #####  ..#..  .....  #####  .....  .....  .....
    #####  #####  .###.  ..#..  #.#.#  #####  ..#..  #####  #####  .....  .....  #####
    #####  #####  #####  ##.##  .#.#.  #####  .###.  .###.  #####  .....  .....  #####
    #####  #####  .###.  #####  #.#.#  #####  .###.  .###.  .....  #####  .....  #####
    ..#..  .###.  ..#..  ..#..  .#.#.  #####  #####  ..#..  .....  #####  .....  #####
    .###.  ..#..  .....  .###.  #.#.#  #####  .....  ..#..  .....  #####  #####  #####
    .....  .....  .....  .....  .....  #####  .....  .....  .....  #####  #####  #####
    """,
)
