"""Turns the library's structs into the values that a game is given."""

from collections.abc import Mapping
from ctypes import c_uint32, c_void_p, string_at

from . import _native as native
from ._calls import check
from ._native import DrawFlags, ObjectFlags, library
from .errors import Status, error_for
from .values import (
    Color,
    Counter,
    DeathCause,
    DrawItem,
    DrawKind,
    DrawSubject,
    Event,
    EventType,
    Hero,
    HeroState,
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


class Texts(dict[int, str]):
    """The strings that one game's text numbers stand for, each fetched once."""

    def __init__(self, game: int) -> None:
        super().__init__()
        self._game = game

    def __missing__(self, number: int) -> str:
        start, size = c_void_p(), c_uint32()
        check(library.ledge_game_text(self._game, number, start, size))
        text = self[number] = string_at(start, size.value).decode(errors="replace")
        return text

    def number_of(self, image: str) -> int:
        """The newest, since a swap may have made the library forget an older one."""
        for number in reversed(self):
            if self[number] == image:
                return number
        raise error_for(Status.NOT_FOUND, f"the game has named no image {image!r}")


def read_vec2(raw: native.Vec2) -> Vec2:
    return Vec2(raw.x, raw.y)


def read_rect(raw: native.Rect) -> Rect:
    return Rect(raw.left, raw.top, raw.width, raw.height)


def read_color(raw: native.Color) -> Color:
    return Color(raw.red, raw.green, raw.blue, raw.alpha)


def read_level(raw: native.Level, texts: Mapping[int, str]) -> Level:
    return Level(read_rect(raw.bounds), read_vec2(raw.view), texts[raw.name], texts[raw.path], raw.tick_rate, raw.index)


def read_progress(raw: native.Progress, texts: Mapping[int, str]) -> Progress:
    return Progress(
        raw.tick,
        raw.level_tick,
        raw.seconds,
        texts[raw.name],
        raw.level,
        raw.level_count,
        raw.next_level if raw.next_level >= 0 else None,
        raw.deaths,
        bool(raw.finished),
        bool(raw.level_finished),
        bool(raw.up_has_use),
    )


def read_hero(raw: native.Hero, texts: Mapping[int, str]) -> Hero:
    return Hero(
        read_vec2(raw.position),
        read_vec2(raw.velocity),
        read_rect(raw.box),
        HeroState(raw.state),
        bool(raw.faces_right),
        texts[raw.on],
    )


def read_event(raw: native.Event, texts: Mapping[int, str]) -> Event:
    return Event(EventType(raw.type), DeathCause(raw.cause), texts[raw.object])


def read_object(raw: native.Object, texts: Mapping[int, str]) -> Object:
    return Object(
        read_vec2(raw.position),
        read_vec2(raw.velocity),
        read_rect(raw.box),
        raw.angle,
        raw.spin,
        texts[raw.id],
        ObjectType(raw.type),
        bool(raw.flags & ObjectFlags.PRESENT),
        bool(raw.flags & ObjectFlags.SURFACE),
        bool(raw.flags & ObjectFlags.DEADLY),
        bool(raw.flags & ObjectFlags.FACES_RIGHT),
    )


def read_pose(raw: native.Pose, texts: Mapping[int, str]) -> Pose:
    return Pose(read_vec2(raw.position), raw.angle, texts[raw.id], bool(raw.present))


def read_ray_hit(raw: native.RayHit, texts: Mapping[int, str]) -> RayHit:
    return RayHit(read_object(raw.object, texts), read_vec2(raw.point), read_vec2(raw.normal))


def read_draw_item(raw: native.DrawItem, texts: Mapping[int, str]) -> DrawItem:
    return DrawItem(
        read_rect(raw.box),
        read_rect(raw.crop),
        tuple(map(read_vec2, raw.corners)),
        raw.angle,
        raw.text_size,
        DrawKind(raw.kind),
        DrawSubject(raw.subject),
        texts[raw.object],
        texts[raw.image],
        texts[raw.text],
        read_color(raw.color),
        bool(raw.flags & DrawFlags.FLIP_X),
        bool(raw.flags & DrawFlags.FLIP_Y),
        bool(raw.flags & DrawFlags.SMOOTH),
    )


def read_counter(raw: native.Counter, texts: Mapping[int, str]) -> Counter:
    return Counter(read_draw_item(raw.icon, texts), raw.value, texts[raw.name])


def read_tile(raw: native.Tile, texts: Mapping[int, str]) -> Tile:
    return Tile(
        read_rect(raw.box),
        read_rect(raw.crop),
        texts[raw.image],
        texts[raw.transparent_color],
        bool(raw.flags & DrawFlags.FLIP_DIAGONAL),
        bool(raw.flags & DrawFlags.FLIP_X),
        bool(raw.flags & DrawFlags.FLIP_Y),
    )


def read_sprite(raw: native.Sprite, texts: Mapping[int, str]) -> Sprite:
    return Sprite(
        read_rect(raw.box),
        read_rect(raw.crop),
        read_vec2(raw.repeat),
        texts[raw.image],
        texts[raw.transparent_color],
        texts[raw.animation],
        bool(raw.flags & DrawFlags.FLIP_X),
        bool(raw.flags & DrawFlags.FLIP_Y),
    )
