"""The declarations of ledge_c.h, and the library that the wheel holds."""

import ctypes
import sys
from collections.abc import Callable
from ctypes import POINTER, Structure, c_char, c_char_p, c_double, c_int32, c_int64, c_uint8, c_uint32, c_void_p
from enum import IntEnum
from pathlib import Path
from typing import Any


class ObjectFlags(IntEnum):
    PRESENT = 1
    SURFACE = 2
    DEADLY = 4
    FACES_RIGHT = 8


class DrawFlags(IntEnum):
    FLIP_X = 1
    FLIP_Y = 2
    SMOOTH = 4
    FLIP_DIAGONAL = 8


def _fields(**types: Any) -> list[tuple[str, Any]]:
    return list(types.items())


class Vec2(Structure):
    _fields_ = _fields(x=c_double, y=c_double)


class Rect(Structure):
    _fields_ = _fields(left=c_double, top=c_double, width=c_double, height=c_double)


class Color(Structure):
    _fields_ = _fields(red=c_uint8, green=c_uint8, blue=c_uint8, alpha=c_uint8)


class Level(Structure):
    _fields_ = _fields(bounds=Rect, view=Vec2, name=c_uint32, path=c_uint32, tick_rate=c_int32, index=c_uint32)


class Progress(Structure):
    _fields_ = _fields(
        tick=c_int64,
        level_tick=c_int64,
        seconds=c_double,
        name=c_uint32,
        level=c_uint32,
        level_count=c_uint32,
        next_level=c_int32,
        deaths=c_int32,
        finished=c_int32,
        level_finished=c_int32,
        up_has_use=c_int32,
    )


class Hero(Structure):
    _fields_ = _fields(
        position=Vec2, velocity=Vec2, box=Rect, state=c_int32, faces_right=c_int32, on=c_uint32, reserved=c_uint32
    )


class Event(Structure):
    _fields_ = _fields(type=c_int32, cause=c_int32, object=c_uint32)


class Object(Structure):
    _fields_ = _fields(
        position=Vec2,
        velocity=Vec2,
        box=Rect,
        angle=c_double,
        spin=c_double,
        id=c_uint32,
        type=c_int32,
        flags=c_uint32,
        reserved=c_uint32,
    )


class Pose(Structure):
    _fields_ = _fields(position=Vec2, angle=c_double, id=c_uint32, present=c_uint32)


class RayHit(Structure):
    _fields_ = _fields(object=Object, point=Vec2, normal=Vec2)


class DrawItem(Structure):
    _fields_ = _fields(
        box=Rect,
        crop=Rect,
        corners=Vec2 * 4,
        angle=c_double,
        text_size=c_double,
        kind=c_int32,
        subject=c_int32,
        object=c_uint32,
        image=c_uint32,
        text=c_uint32,
        color=Color,
        flags=c_uint32,
        reserved=c_uint32,
    )


class Counter(Structure):
    _fields_ = _fields(icon=DrawItem, value=c_int64, name=c_uint32, reserved=c_uint32)


class Tile(Structure):
    _fields_ = _fields(
        box=Rect, crop=Rect, image=c_uint32, transparent_color=c_uint32, flags=c_uint32, reserved=c_uint32
    )


class Sprite(Structure):
    _fields_ = _fields(
        box=Rect, crop=Rect, repeat=Vec2, image=c_uint32, transparent_color=c_uint32, animation=c_uint32, flags=c_uint32
    )


class Hold(Structure):
    _fields_ = _fields(until=c_int64, buttons=c_uint32, reserved=c_uint32)


def _list_of(item: Any) -> list[Any]:
    return [POINTER(item), c_uint32, POINTER(c_uint32)]


_HANDLE = c_uint32
_BYTES = [c_char_p, c_uint32]

# The parameters of each function that returns a status.
PARAMETERS: dict[str, list[Any]] = {
    "ledge_game_load": [c_char_p, POINTER(_HANDLE)],
    "ledge_game_parse": [*_BYTES, c_char_p, POINTER(_HANDLE)],
    "ledge_game_copy": [_HANDLE, POINTER(_HANDLE)],
    "ledge_game_assign": [_HANDLE, _HANDLE],
    "ledge_game_free": [_HANDLE],
    "ledge_game_text": [_HANDLE, c_uint32, POINTER(c_void_p), POINTER(c_uint32)],
    "ledge_game_step": [_HANDLE, c_uint32],
    "ledge_game_restart": [_HANDLE],
    "ledge_game_progress": [_HANDLE, POINTER(Progress)],
    "ledge_game_level": [_HANDLE, c_uint32, POINTER(Level)],
    "ledge_game_level_file": [_HANDLE, c_uint32, *_list_of(c_char)],
    "ledge_game_used_buttons": [_HANDLE, POINTER(c_uint32)],
    "ledge_game_hero": [_HANDLE, c_double, POINTER(Hero)],
    "ledge_game_events": [_HANDLE, *_list_of(Event)],
    "ledge_game_counter": [_HANDLE, c_char_p, POINTER(c_int64)],
    "ledge_game_hash": [_HANDLE, *_list_of(c_char)],
    "ledge_game_save": [_HANDLE, *_list_of(c_char)],
    "ledge_game_restore": [_HANDLE, *_BYTES],
    "ledge_game_objects": [_HANDLE, POINTER(Rect), c_double, *_list_of(Object)],
    "ledge_game_shapes": [_HANDLE, POINTER(Rect), *_list_of(Object)],
    "ledge_game_poses": [_HANDLE, c_double, *_list_of(Pose)],
    "ledge_game_find": [_HANDLE, c_char_p, c_double, POINTER(Object)],
    "ledge_game_outline": [_HANDLE, c_char_p, *_list_of(Vec2)],
    "ledge_game_describe": [_HANDLE, c_char_p, *_list_of(c_char)],
    "ledge_game_cast_ray": [_HANDLE, POINTER(Vec2), POINTER(Vec2), c_uint32, POINTER(RayHit)],
    "ledge_game_launch": [_HANDLE, c_double, c_double],
    "ledge_game_teleport": [_HANDLE, c_double, c_double],
    "ledge_game_kill": [_HANDLE],
    "ledge_game_remove": [_HANDLE, c_char_p],
    "ledge_game_set_counter": [_HANDLE, c_char_p, c_int64],
    "ledge_game_trigger": [_HANDLE, c_char_p],
    "ledge_game_swap_level": [_HANDLE, c_uint32, *_BYTES],
    "ledge_game_reload": [_HANDLE],
    "ledge_game_follow": [_HANDLE, c_double, c_double, POINTER(Rect)],
    "ledge_game_frame": [_HANDLE, POINTER(Rect), c_double, c_double, *_list_of(DrawItem)],
    "ledge_game_counters": [_HANDLE, *_list_of(Counter)],
    "ledge_game_images": [_HANDLE, *_list_of(c_uint32)],
    "ledge_game_read_image": [_HANDLE, c_uint32, *_list_of(c_char)],
    "ledge_game_tiles": [_HANDLE, c_char_p, POINTER(Rect), *_list_of(Tile)],
    "ledge_game_hero_sprite": [_HANDLE, POINTER(Sprite)],
    "ledge_game_object_sprite": [_HANDLE, c_char_p, POINTER(Sprite)],
    "ledge_game_read_sheet": [_HANDLE, c_uint32, *_list_of(c_char)],
    "ledge_replay_create": [POINTER(_HANDLE)],
    "ledge_replay_parse": [*_BYTES, c_char_p, POINTER(_HANDLE)],
    "ledge_replay_load": [c_char_p, POINTER(_HANDLE)],
    "ledge_replay_copy": [_HANDLE, POINTER(_HANDLE)],
    "ledge_replay_free": [_HANDLE],
    "ledge_replay_append": [_HANDLE, c_uint32, c_int64],
    "ledge_replay_truncate": [_HANDLE, c_int64],
    "ledge_replay_ticks": [_HANDLE, POINTER(c_int64)],
    "ledge_replay_at": [_HANDLE, c_int64, POINTER(c_uint32)],
    "ledge_replay_holds": [_HANDLE, *_list_of(Hold)],
    "ledge_replay_format": [_HANDLE, *_list_of(c_char)],
}

Function = Callable[..., int]


def _load() -> ctypes.CDLL:
    loaded = ctypes.CDLL(str(Path(__file__).with_name("ledge_c.dll" if sys.platform == "win32" else "libledge_c.so")))
    for function in loaded.ledge_version, loaded.ledge_last_error:
        function.argtypes, function.restype = [], c_char_p
    for name, parameters in PARAMETERS.items():
        function = getattr(loaded, name)
        function.argtypes, function.restype = parameters, c_int32
    return loaded


library = _load()
