"""Plays Ledge's levels exactly as the editor does, and lists what to draw."""

from ._native import library as _library
from .errors import BadArgumentError, BadFileError, LedgeError, NotFoundError, Status
from .game import Game
from .replay import Replay
from .values import (
    Buttons,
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
    Hold,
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

__version__: str = _library.ledge_version().decode()

__all__ = [
    "BadArgumentError",
    "BadFileError",
    "Buttons",
    "Color",
    "Counter",
    "DeathCause",
    "DrawItem",
    "DrawKind",
    "DrawSubject",
    "Event",
    "EventType",
    "Game",
    "Hero",
    "HeroState",
    "Hold",
    "LedgeError",
    "Level",
    "NotFoundError",
    "Object",
    "ObjectType",
    "Pose",
    "Progress",
    "RayHit",
    "Rect",
    "Replay",
    "Sprite",
    "Status",
    "Tile",
    "Vec2",
]
