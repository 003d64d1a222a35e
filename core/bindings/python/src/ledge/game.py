"""A level or a project being played."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from ctypes import c_int64, c_uint32
from typing import Any

from . import _native as native
from . import _records as records
from ._calls import Handle, c_string, found, int64, sized, uint32
from ._native import library
from .values import (
    Buttons,
    Counter,
    DrawItem,
    Event,
    Hero,
    Level,
    Object,
    ObjectType,
    Pose,
    Progress,
    RayHit,
    Rect,
    Sprite,
    Tile,
    Vec2,
)

Point = tuple[float, float]
Area = tuple[float, float, float, float]


class Game(Handle):
    """Use a game on one thread at a time.

    A `share` is how far drawing has come from the tick before (0) to this one (1). A `scale` is the screen's pixels
    for each of the level's, so that unturned boxes land on whole ones; 0 leaves them where they are.
    """

    def __init__(self, create: native.Function, *arguments: object) -> None:
        """Not for games to call: use `load` or `parse`."""
        self._open(library.ledge_game_free, create, *arguments)
        self._texts = records.Texts(self._handle)
        self._last_frame: dict[bytes, DrawItem] = {}

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Game:
        """Reads a bundle, a level or a project."""
        return cls(library.ledge_game_load, c_string(os.fspath(path)))

    @classmethod
    def parse(cls, data: bytes | str, name: str = "level") -> Game:
        """Takes a bundle's bytes or a level's text. Errors call it `name`."""
        return cls(library.ledge_game_parse, *sized(data), c_string(name))

    def copy(self) -> Game:
        """A game that plays on by itself from this moment."""
        return type(self)(library.ledge_game_copy, self._handle)

    __copy__ = copy

    def __deepcopy__(self, _: object) -> Game:
        return self.copy()

    def assign(self, other: Game) -> None:
        """Takes on the state of another game. This is the quick way back to a copy."""
        self._call(library.ledge_game_assign, other._handle)

    def step(self, buttons: Buttons = Buttons.NONE) -> None:
        """Plays one tick. Call it `level().tick_rate` times a second."""
        self._call(library.ledge_game_step, uint32(buttons))

    def restart(self) -> None:
        """Goes back to the first level, with nothing kept."""
        self._call(library.ledge_game_restart)

    def progress(self) -> Progress:
        return records.read_progress(self._get(native.Progress, library.ledge_game_progress), self._texts)

    def level(self, number: int | None = None) -> Level:
        """The level at that place in the project, or else the one that the hero is in."""
        index = self.progress().level if number is None else uint32(number)
        return records.read_level(self._get(native.Level, library.ledge_game_level, index), self._texts)

    def level_file(self, number: int) -> str:
        """Where that level's file is, on disk or within the bundle."""
        return self._bytes(library.ledge_game_level_file, uint32(number)).decode()

    def used_buttons(self) -> Buttons:
        """Those that do something in any level, for hints and touch controls."""
        return Buttons(self._get(c_uint32, library.ledge_game_used_buttons).value)

    def hero(self, share: float = 1) -> Hero:
        return records.read_hero(self._get(native.Hero, library.ledge_game_hero, share), self._texts)

    def events(self) -> list[Event]:
        """Those of the last step, and of a `kill` since."""
        return [records.read_event(raw, self._texts) for raw in self._list(native.Event, library.ledge_game_events)]

    def counter(self, name: str) -> int:
        """The value of a counter or a clock; 0 for a name that the level does not use."""
        return int(self._get(c_int64, library.ledge_game_counter, c_string(name)).value)

    def hash(self) -> str:
        """Covers the whole state, as `ledge run` prints it."""
        return self._bytes(library.ledge_game_hash).decode()

    def save(self) -> bytes:
        return self._bytes(library.ledge_game_save)

    def restore(self, saved: bytes) -> None:
        """Plays on from what `save` gave, for the same levels and release."""
        self._call(library.ledge_game_restore, *sized(saved))

    def objects(self, area: Area, share: float = 1) -> list[Object]:
        """Those that are present and touch the area, from back to front."""
        listed = self._list(native.Object, library.ledge_game_objects, native.Rect(*area), share)
        return [records.read_object(raw, self._texts) for raw in listed]

    def shapes(self, area: Area) -> list[Object]:
        """As `objects`, with each terrain as the solids, hazards and ladders that its cells make."""
        listed = self._list(native.Object, library.ledge_game_shapes, native.Rect(*area))
        return [records.read_object(raw, self._texts) for raw in listed]

    def poses(self, share: float = 1) -> list[Pose]:
        """Of all that move or vanish by themselves, in the level's order."""
        return [records.read_pose(raw, self._texts) for raw in self._list(native.Pose, library.ledge_game_poses, share)]

    def find(self, id: str, share: float = 1) -> Object | None:
        """Present or not; None if the level has no such id."""
        raw = native.Object()
        status = library.ledge_game_find(self._handle, c_string(id), share, raw)
        return records.read_object(raw, self._texts) if found(status) else None

    def outline(self, id: str) -> list[Vec2]:
        """The corners of an object's shape, moved and turned."""
        return [records.read_vec2(raw) for raw in self._list(native.Vec2, library.ledge_game_outline, c_string(id))]

    def describe(self, id: str) -> dict[str, Any]:
        """An object's "type", "settings", "properties", "look", "text" and "layer"."""
        return dict(json.loads(self._bytes(library.ledge_game_describe, c_string(id))))

    def cast_ray(self, start: Point, end: Point, types: Iterable[ObjectType] = ()) -> RayHit | None:
        """The first object of those types on the line, or with no types the first surface."""
        raw, mask = native.RayHit(), sum({1 << ObjectType(kind) for kind in types})
        status = library.ledge_game_cast_ray(self._handle, native.Vec2(*start), native.Vec2(*end), mask, raw)
        return records.read_ray_hit(raw, self._texts) if found(status) else None

    def launch(self, vx: float, vy: float) -> None:
        """Throws the hero into the air at that velocity, px/s."""
        self._call(library.ledge_game_launch, vx, vy)

    def teleport(self, x: float, y: float) -> None:
        """Puts the hero's feet there, at rest."""
        self._call(library.ledge_game_teleport, x, y)

    def kill(self) -> None:
        """The hero dies as by a hazard, and respawns as usual."""
        self._call(library.ledge_game_kill)

    def remove(self, id: str) -> None:
        """Makes an object gone, as a collected pickup is."""
        self._call(library.ledge_game_remove, c_string(id))

    def set_counter(self, name: str, value: int) -> None:
        self._call(library.ledge_game_set_counter, c_string(name), int64(value))

    def trigger(self, id: str) -> None:
        """Sets off an object that waits for the hero or a switch."""
        self._call(library.ledge_game_trigger, c_string(id))

    def swap_level(self, number: int, text: bytes | str) -> None:
        """Plays on in an edited version of one level."""
        self._call(library.ledge_game_swap_level, uint32(number), *sized(text))

    def reload(self) -> None:
        """Plays on in what the files that `load` read now hold."""
        self._call(library.ledge_game_reload)

    def follow(self, share: float = 1, scale: float = 0) -> Rect:
        """Moves the camera of `ledge-play`, and gives what it shows. Call it once for each frame."""
        return records.read_rect(self._get(native.Rect, library.ledge_game_follow, share, scale))

    def frame(self, view: Area, share: float = 1, scale: float = 0) -> list[DrawItem]:
        """All that is to be drawn for a camera, from back to front."""
        listed = self._list(native.DrawItem, library.ledge_game_frame, native.Rect(*view), share, scale)
        # Reading an item is slow, and most are just as they were in the frame before.
        keys = [bytes(raw) for raw in listed]
        items = [
            self._last_frame.get(key) or records.read_draw_item(raw, self._texts)
            for key, raw in zip(keys, listed, strict=True)
        ]
        self._last_frame = dict(zip(keys, items, strict=True))
        return items

    def counters(self) -> list[Counter]:
        """Those that a player should see."""
        listed = self._list(native.Counter, library.ledge_game_counters)
        return [records.read_counter(raw, self._texts) for raw in listed]

    def images(self) -> list[str]:
        """Every image that a frame may name."""
        return [self._texts[number] for number in self._list(c_uint32, library.ledge_game_images)]

    def read_image(self, image: str) -> bytes:
        """The bytes of an image's file, which for a bundle is always a PNG."""
        self.images()  # so that each has its number
        return self._bytes(library.ledge_game_read_image, self._texts.number_of(image))

    def tiles(self, id: str, area: Area) -> list[Tile]:
        """Those of a terrain that may show in the area, for a game that draws from sheets and not from frames."""
        listed = self._list(native.Tile, library.ledge_game_tiles, c_string(id), native.Rect(*area))
        return [records.read_tile(raw, self._texts) for raw in listed]

    def hero_sprite(self) -> Sprite | None:
        raw = native.Sprite()
        status = library.ledge_game_hero_sprite(self._handle, raw)
        return records.read_sprite(raw, self._texts) if found(status) else None

    def object_sprite(self, id: str) -> Sprite | None:
        raw = native.Sprite()
        status = library.ledge_game_object_sprite(self._handle, c_string(id), raw)
        return records.read_sprite(raw, self._texts) if found(status) else None

    def read_sheet(self, image: str) -> bytes:
        """The bytes of the image file that a tile or a sprite of this level has named."""
        return self._bytes(library.ledge_game_read_sheet, self._texts.number_of(image))
