"""The buttons held on each tick of a run."""

from __future__ import annotations

from collections.abc import Iterator
from ctypes import c_int64, c_uint32

from ._calls import Handle, c_string, int64, sized, uint32
from ._native import library
from .values import Buttons


class Replay(Handle):
    """Its length is in ticks, and iterating gives the buttons of each."""

    def __init__(self, text: bytes | str | None = None, name: str = "replay") -> None:
        """Empty, or what the text of a replay file holds. Errors call that `name`."""
        if text is None:
            self._open(library.ledge_replay_free, library.ledge_replay_create)
        else:
            self._open(library.ledge_replay_free, library.ledge_replay_parse, *sized(text), c_string(name))

    def __reduce__(self) -> tuple[type[Replay], tuple[str]]:
        """A copy or a pickle gets a handle of its own."""
        return type(self), (self.format(),)

    def __len__(self) -> int:
        return int(self._get(c_int64, library.ledge_replay_ticks).value)

    def __iter__(self) -> Iterator[Buttons]:
        return map(self.at, range(len(self)))

    def at(self, tick: int) -> Buttons:
        """What is held on the step from `tick` to the next; nothing after the end."""
        return Buttons(self._get(c_uint32, library.ledge_replay_at, int64(tick)).value)

    def append(self, buttons: Buttons, ticks: int = 1) -> None:
        self._call(library.ledge_replay_append, uint32(buttons), int64(ticks))

    def truncate(self, ticks: int) -> None:
        """Forgets what comes after the first `ticks`."""
        self._call(library.ledge_replay_truncate, int64(ticks))

    def format(self) -> str:
        """The text of a replay file."""
        return self._bytes(library.ledge_replay_format).decode()
