"""The log, which is standard error. `logging` loads slowly, so it waits for the first complaint."""


def warning(message: str, *values: object, traceback: bool = False) -> None:
    import logging

    logging.getLogger("appliance").warning(message, *values, exc_info=traceback)
