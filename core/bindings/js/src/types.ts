// Lengths are px, times are seconds and angles are degrees. y points down, and a positive angle turns clockwise.
// Each list of names is in the order of its numbers in ledge_c.h.

export const heroStates = [
    'idle', 'runningLeft', 'runningRight', 'jumping', 'falling', 'wallSliding', 'dashing', 'dead', 'climbing', 'swimming',
] as const;
/** What the hero is doing. A still rider is `idle`. */
export type HeroState = (typeof heroStates)[number];

export const objectTypes = [
    'solid', 'hazard', 'goal', 'checkpoint', 'marker', 'switchZone', 'prop', 'platform', 'pickup', 'enemy', 'ladder',
    'region', 'portal', 'terrain', 'prefab',
] as const;
export type ObjectType = (typeof objectTypes)[number];

export const eventTypes = [
    'jumped', 'bounced', 'landed', 'checkpoint', 'switched', 'entered', 'respawned', 'finished', 'died', 'collected',
    'stomped', 'teleported', 'unlocked', 'broke',
] as const;
export type EventType = (typeof eventTypes)[number];

export const deathCauses = ['none', 'hazard', 'crushed', 'fell', 'enemy'] as const;
export type DeathCause = (typeof deathCauses)[number];

export const drawKinds = ['picture', 'shape', 'text'] as const;
export type DrawKind = (typeof drawKinds)[number];

export const drawSubjects = ['background', 'artLayer', 'object', 'hero', 'rigging', 'caption'] as const;
/** What an item of a frame shows, so that a game can leave it out and draw its own in that place. */
export type DrawSubject = (typeof drawSubjects)[number];

export interface Vec2 {
    x: number;
    y: number;
}

export interface Rect {
    left: number;
    top: number;
    width: number;
    height: number;
}

/** Each part is from 0 to 255, and not premultiplied. */
export interface Color {
    red: number;
    green: number;
    blue: number;
    alpha: number;
}

/** What the player holds during one tick. */
export interface Buttons {
    readonly left?: boolean;
    readonly right?: boolean;
    readonly down?: boolean;
    readonly jump?: boolean;
    readonly dash?: boolean;
    readonly up?: boolean;
}

export interface Level {
    index: number;
    name: string;
    /** As the project lists it. */
    path: string;
    /** How many times a second to step. */
    tickRate: number;
    bounds: Rect;
    /** The size of the camera that it was designed for. */
    view: Vec2;
}

/** How far the game has come. */
export interface Progress {
    /** The game's. */
    name: string;
    tick: number;
    /** Since the hero came into this level. */
    levelTick: number;
    seconds: number;
    /** The index of the level that the hero is in. */
    level: number;
    levelCount: number;
    /** Where the next step will arrive, if the last reached a goal that leads on. */
    nextLevel: number | undefined;
    deaths: number;
    /** At the end of the whole game. */
    finished: boolean;
    levelFinished: boolean;
    /** Whether `up` would now climb or enter a portal. Elsewhere its key may jump. */
    upHasUse: boolean;
}

export interface Hero {
    /** The middle of its feet. */
    position: Vec2;
    velocity: Vec2;
    box: Rect;
    state: HeroState;
    facesRight: boolean;
    /** The id of what it stands on or climbs; empty in the air. */
    on: string;
}

export interface GameEvent {
    type: EventType;
    cause: DeathCause;
    /** The id of what was entered, landed on, stomped or broken, or of the killer; else empty. */
    object: string;
}

/** An object as it was when it was asked for. */
export interface ObjectView {
    id: string;
    type: ObjectType;
    /** The middle of a platform's top edge as it would lie unturned; else the centre. */
    position: Vec2;
    velocity: Vec2;
    /** Its shape unturned. To draw it, turn this by `angle` about its own centre. */
    box: Rect;
    angle: number;
    /** Degrees a second. */
    spin: number;
    /** False while it has vanished, is gone, or waits for its `when` to hold. */
    present: boolean;
    /** Whether the hero can stand on it. */
    surface: boolean;
    /** Whether the hero dies of touching it, other than by a stomp. */
    deadly: boolean;
    facesRight: boolean;
}

/** What never changes about an object. */
export interface Description {
    /** As a level file gives it. */
    type: string;
    /** Those of its type, with their defaults. */
    settings: Record<string, unknown>;
    look: Record<string, unknown>;
    /** The designer's own. */
    properties: Record<string, unknown>;
    /** A marker's. */
    text: string;
    layer: 'behind' | 'ground' | 'front';
}

export interface RayHit {
    object: ObjectView;
    point: Vec2;
    /** Of length 1, out of the face that was met; 0 if the ray starts inside. */
    normal: Vec2;
}

/** A picture, a shape or a text to draw, in level px. */
export interface DrawItem {
    kind: DrawKind;
    subject: DrawSubject;
    /** The id of the object that it belongs to, or empty. */
    object: string;
    /** Of a shape or a text. A picture is multiplied by it. */
    color: Color;
    /** What a picture fills. A text is one line, centred in it. */
    box: Rect;
    /** About the centre of `box`, after the flips. */
    angle: number;
    /**
     * A shape is this convex quadrilateral; a triangle repeats a corner. For a picture, these are where the top left,
     * top right, bottom right and bottom left of `crop` land, flipped and turned.
     */
    corners: [Vec2, Vec2, Vec2, Vec2];
    /** For `Game.readImage`. */
    image: string;
    /** The part of the image to draw, in its px. */
    crop: Rect;
    flipX: boolean;
    flipY: boolean;
    /** Whether to filter the picture when it is scaled. It is false for pixel art. */
    smooth: boolean;
    text: string;
    /** px to the em. */
    textSize: number;
}

/** A counter that the player should see. */
export interface Counter {
    name: string;
    value: number;
    /** A picture or a shape that stands for it, within the box from (0, 0) to (1, 1). */
    icon: DrawItem;
}

/** The contents of a file. A string is taken as UTF-8. */
export type FileContents = string | ArrayBuffer | ArrayBufferView;
