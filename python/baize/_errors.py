class BaizeError(Exception):
    """Anything that goes wrong in this package."""


class BinaryError(BaizeError):
    """The binary is missing, dead, silent or of another version. Its environments are of no further use."""


class RequestError(BaizeError, ValueError):
    """A game, an option or another argument was refused."""


class IllegalActionError(RequestError):
    """An action was not one that the mask allows. No game of the batch has moved."""
