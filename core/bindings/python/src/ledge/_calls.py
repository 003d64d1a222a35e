"""The C interface's conventions: statuses, handles, lists and text."""

import weakref
from ctypes import c_char, c_int64, c_uint32
from typing import Any, NoReturn, TypeVar

from ._native import Function, library
from .errors import Status, error_for

_Self = TypeVar("_Self", bound="Handle")


def check(status: int) -> None:
    if status != Status.OK:
        raise error_for(Status(status), library.ledge_last_error().decode(errors="replace"))


def found(status: int) -> bool:
    """Checks the status of a search, for which finding nothing is no error."""
    if status == Status.NOT_FOUND:
        return False
    check(status)
    return True


def c_string(text: str) -> bytes:
    if "\0" in text:
        raise error_for(Status.BAD_ARGUMENT, f"{text!r} holds a NUL character")
    return text.encode()


def sized(data: bytes | str) -> tuple[bytes, int]:
    raw = data.encode() if isinstance(data, str) else memoryview(data).tobytes()
    return raw, uint32(len(raw))


# ctypes would silently keep the low bits of a number that is too large.
def _exact(number: int, converted: int) -> int:
    if converted != number:
        raise error_for(Status.BAD_ARGUMENT, f"{number} is out of range")
    return converted


def uint32(number: int) -> int:
    return _exact(number, c_uint32(number).value)


def int64(number: int) -> int:
    return _exact(number, c_int64(number).value)


class Handle:
    """Owns one of the library's handles until it is closed or collected."""

    def _open(self, free: Function, create: Function, *arguments: object) -> None:
        handle = c_uint32()
        check(create(*arguments, handle))
        self._handle = handle.value
        self._free = weakref.finalize(self, free, handle.value)
        self._capacities: dict[str, int] = {}

    def close(self) -> None:
        """Frees it now. Any later use raises a `LedgeError`."""
        self._free()

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a handle means nothing in another process: pickle what `save` or `format` gives")

    def _call(self, function: Function, *arguments: object) -> None:
        check(function(self._handle, *arguments))

    def _get(self, kind: Any, function: Function, *arguments: object) -> Any:
        result = kind()
        self._call(function, *arguments, result)
        return result

    def _list(self, kind: Any, function: Function, *arguments: object) -> Any:
        """Remembers the room that each function has needed, so that one call is usually enough."""
        count = c_uint32()
        while True:
            items = (kind * self._capacities.get(function.__name__, 0))()
            status = function(self._handle, *arguments, items, len(items), count)
            if status != Status.SHORT_BUFFER:
                check(status)
                return items[: count.value]
            self._capacities[function.__name__] = 1 << count.value.bit_length()

    def _bytes(self, function: Function, *arguments: object) -> bytes:
        return bytes(self._list(c_char, function, *arguments))
