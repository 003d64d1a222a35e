"""What a game is told. Units are level pixels, seconds and degrees; y points down and angles turn clockwise."""

from enum import IntEnum, IntFlag
from typing import NamedTuple


class Buttons(IntFlag):
    """What the player holds during one tick."""

    NONE = 0
    LEFT = 1
    RIGHT = 2
    DOWN = 4
    JUMP = 8
    DASH = 16
    UP = 32


class HeroState(IntEnum):
    IDLE = 0
    RUNNING_LEFT = 1
    RUNNING_RIGHT = 2
    JUMPING = 3
    FALLING = 4
    WALL_SLIDING = 5
    DASHING = 6
    DEAD = 7
    CLIMBING = 8
    SWIMMING = 9


class ObjectType(IntEnum):
    SOLID = 0
    HAZARD = 1
    GOAL = 2
    CHECKPOINT = 3
    MARKER = 4
    SWITCH_ZONE = 5
    PROP = 6
    PLATFORM = 7
    PICKUP = 8
    ENEMY = 9
    LADDER = 10
    REGION = 11
    PORTAL = 12
    TERRAIN = 13
    PREFAB = 14


class EventType(IntEnum):
    JUMPED = 0
    BOUNCED = 1
    LANDED = 2
    CHECKPOINT = 3
    SWITCHED = 4
    ENTERED = 5
    RESPAWNED = 6
    FINISHED = 7
    DIED = 8
    COLLECTED = 9
    STOMPED = 10
    TELEPORTED = 11
    UNLOCKED = 12
    BROKE = 13


class DeathCause(IntEnum):
    NONE = 0
    HAZARD = 1
    CRUSHED = 2
    FELL = 3
    ENEMY = 4


class DrawKind(IntEnum):
    PICTURE = 0
    SHAPE = 1
    TEXT = 2


class DrawSubject(IntEnum):
    """What an item shows, so that a game can leave it out and draw its own in that place."""

    BACKGROUND = 0
    ART_LAYER = 1
    OBJECT = 2
    HERO = 3
    RIGGING = 4
    CAPTION = 5


class Vec2(NamedTuple):
    x: float
    y: float


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def center(self) -> Vec2:
        return Vec2(self.left + self.width / 2, self.top + self.height / 2)


class Color(NamedTuple):
    """Each part is from 0 to 255."""

    red: int
    green: int
    blue: int
    alpha: int


class Level(NamedTuple):
    bounds: Rect
    view: Vec2  # the width and height that the camera shows
    name: str
    path: str  # as the project lists it
    tick_rate: int
    number: int  # its place in the project, from 0


class Progress(NamedTuple):
    """How far the whole game has come."""

    tick: int
    level_tick: int
    seconds: float
    name: str  # the project's
    level: int
    level_count: int
    next_level: int | None  # where the next step arrives, if the last one reached a goal that leads on
    deaths: int
    finished: bool
    level_finished: bool
    up_has_use: bool  # UP would now climb or open a door, so elsewhere its key may jump


class Hero(NamedTuple):
    position: Vec2  # the middle of its feet
    velocity: Vec2
    box: Rect
    state: HeroState
    faces_right: bool
    on: str  # the id of what it stands on or climbs; empty in the air


class Event(NamedTuple):
    type: EventType
    cause: DeathCause
    object: str  # the id of what was entered, landed on, stomped or broken, or of the killer


class Object(NamedTuple):
    position: Vec2  # the middle of a platform's unturned top, or the centre of anything else
    velocity: Vec2
    box: Rect  # unturned; turn it by `angle` about its centre
    angle: float
    spin: float
    id: str
    type: ObjectType
    present: bool
    surface: bool  # the hero can stand on it
    deadly: bool
    faces_right: bool


class Pose(NamedTuple):
    position: Vec2
    angle: float
    id: str
    present: bool


class RayHit(NamedTuple):
    object: Object
    point: Vec2
    normal: Vec2  # of length 1, out of the face that was met; 0 if the ray starts inside


class DrawItem(NamedTuple):
    """A picture, a convex quadrilateral or a text."""

    box: Rect  # turned by `angle` about its centre, after any flips
    crop: Rect  # the part of `image`, in its pixels
    corners: tuple[Vec2, ...]  # a shape's four; for a picture, where its crop's corners land, from the top left
    angle: float
    text_size: float  # px to the em
    kind: DrawKind
    subject: DrawSubject
    object: str  # the id of the object that it belongs to, or empty
    image: str
    text: str  # one line, to centre in `box`
    color: Color  # multiplies a picture
    flip_x: bool
    flip_y: bool
    smooth: bool  # filter it when scaled; false for pixel art


class Counter(NamedTuple):
    """A counter that a player should see."""

    icon: DrawItem  # in a box of 1 by 1
    value: int
    name: str


class Tile(NamedTuple):
    """A tile of a terrain, or a part of one."""

    box: Rect  # turn it by the terrain's angle about its own centre
    crop: Rect
    image: str  # for `Game.read_sheet`
    transparent_color: str  # a colour of the image that is not drawn, as #rrggbb; or empty
    flip_diagonal: bool  # swaps rows and columns, before the other flips
    flip_x: bool
    flip_y: bool


class Sprite(NamedTuple):
    """The frame that a sprite shows."""

    box: Rect  # turn it by the object's angle about the object's centre
    crop: Rect
    repeat: Vec2  # unless this is 0, the picture is repeated at these steps and cut off at the shape
    image: str
    transparent_color: str
    animation: str
    flip_x: bool
    flip_y: bool


class Hold(NamedTuple):
    """A stretch of a replay with the same buttons."""

    until: int  # the first tick after it
    buttons: Buttons
