"""The buttons held on each tick of a run."""

from __future__ import annotations

import os
from collections.abc import Iterator
from ctypes import c_int64, c_uint32

from . import _native as native
from ._calls import Handle, c_string, int64, sized, uint32
from ._native import library
from .values import Buttons, Hold


class Replay(Handle):
    """Its length is in ticks, and iterating gives the buttons of each."""

    def __init__(self) -> None:
        """An empty one, to record in."""
        self._open(library.ledge_replay_free, library.ledge_replay_create)

    @classmethod
    def _made_by(cls, create: native.Function, *arguments: object) -> Replay:
        replay = cls.__new__(cls)
        replay._open(library.ledge_replay_free, create, *arguments)
        return replay

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Replay:
        return cls._made_by(library.ledge_replay_load, c_string(os.fspath(path)))

    @classmethod
    def parse(cls, text: bytes | str, name: str = "replay") -> Replay:
        """Takes the text of a replay file. Errors call it `name`."""
        return cls._made_by(library.ledge_replay_parse, *sized(text), c_string(name))

    def copy(self) -> Replay:
        return self._made_by(library.ledge_replay_copy, self._handle)

    __copy__ = copy

    def __deepcopy__(self, _: object) -> Replay:
        return self.copy()

    def __len__(self) -> int:
        return int(self._get(c_int64, library.ledge_replay_ticks).value)

    def __iter__(self) -> Iterator[Buttons]:
        return map(self.at, range(len(self)))

    def at(self, tick: int) -> Buttons:
        """What is held on the step from `tick` to the next; nothing after the end."""
        return Buttons(self._get(c_uint32, library.ledge_replay_at, int64(tick)).value)

    def holds(self) -> list[Hold]:
        return [Hold(raw.until, Buttons(raw.buttons)) for raw in self._list(native.Hold, library.ledge_replay_holds)]

    def append(self, buttons: Buttons, ticks: int = 1) -> None:
        self._call(library.ledge_replay_append, uint32(buttons), int64(ticks))

    def truncate(self, ticks: int) -> None:
        """Forgets what comes after the first `ticks`."""
        self._call(library.ledge_replay_truncate, int64(ticks))

    def format(self) -> str:
        """The text of a replay file."""
        return self._bytes(library.ledge_replay_format).decode()
