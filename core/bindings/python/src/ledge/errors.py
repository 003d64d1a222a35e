"""The exceptions that the library's statuses become."""

from enum import IntEnum


class Status(IntEnum):
    OK = 0
    BAD_ARGUMENT = 1
    BAD_HANDLE = 2
    SHORT_BUFFER = 3
    BAD_FILE = 4
    NOT_FOUND = 5
    OUT_OF_MEMORY = 6
    FAILED = 7


class LedgeError(Exception):
    """Any call that failed. Its text is the library's message."""

    def __init__(self, message: str, status: Status = Status.FAILED) -> None:
        super().__init__(message)
        self.status = status


class BadArgumentError(LedgeError, ValueError):
    """A number is out of range, or the call cannot be done to that object."""


class BadFileError(LedgeError):
    """A level, a bundle, a replay or a save cannot be read."""


class NotFoundError(LedgeError, LookupError):
    """There is no such object or image."""


def error_for(status: Status, message: str) -> LedgeError:
    kinds = {Status.BAD_ARGUMENT: BadArgumentError, Status.BAD_FILE: BadFileError, Status.NOT_FOUND: NotFoundError}
    return kinds.get(status, LedgeError)(message, status)
