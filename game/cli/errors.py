"""How a command fails."""


class CommandError(Exception):
    """Printed as one line on standard error, with exit status 2."""
