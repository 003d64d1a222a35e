import { bitsOf, buttonsOf } from './buttons.js';
import { LedgeError } from './error.js';
import { Handle } from './handle.js';
import { whole } from './native.js';
import type { ListCall, Native } from './native.js';
import { Poses } from './poses.js';
import { sizes, StructReader } from './structs.js';
import { objectTypes } from './types.js';
import type {
    Buttons, Counter, Description, DrawItem, FileContents, GameEvent, Hero, Level, ObjectType, ObjectView, Progress,
    RayHit, Rect, Vec2,
} from './types.js';

const mostIndex = 2 ** 32 - 1;

/**
 * A level or a project being played. A `Runtime` makes one.
 *
 * A `share` says how far to blend, from 0 for the tick before to 1 for this one. A `scale` is device px for each level
 * px, so that what is drawn lands on whole device pixels; 0 turns that off.
 */
export class Game extends Handle {
    readonly #read: StructReader;
    readonly #poses: Poses;
    readonly #itemPool: DrawItem[] = [];
    readonly #items: DrawItem[] = [];
    #imageTexts = new Map<string, number>();

    /** @internal */
    constructor(native: Native, handle: number) {
        super(native, handle, 'ledge_game_free');
        this.#read = new StructReader(native, handle);
        this.#poses = new Poses(this.#read);
    }

    // Playing

    /** Plays one tick. Call it `level().tickRate` times a second, whatever the frame rate. */
    step(buttons: Buttons = {}): void {
        this.native.check(this.native.c.ledge_game_step(this.handle, bitsOf(buttons)));
    }

    /** Goes back to the start of the first level, with nothing kept. */
    restart(): void {
        this.native.check(this.native.c.ledge_game_restart(this.handle));
    }

    progress(): Progress {
        const { native } = this;
        native.check(native.c.ledge_game_progress(this.handle, native.result));
        return this.#read.progress(native.result);
    }

    /** By default the one that the hero is in. */
    level(index = this.progress().level): Level {
        const { native } = this;
        native.check(native.c.ledge_game_level(this.handle, whole(index, 'index', mostIndex), native.result));
        return this.#read.level(native.result);
    }

    hero(share = 1): Hero {
        const { native } = this;
        native.check(native.c.ledge_game_hero(this.handle, share, native.result));
        return this.#read.hero(native.result);
    }

    /** The buttons that do something in some level, so that a game can leave the others out of its hints. */
    usedButtons(): Required<Buttons> {
        const { native } = this;
        native.check(native.c.ledge_game_used_buttons(this.handle, native.small));
        return buttonsOf(native.i32(native.small));
    }

    /** Those of the last step, and of a kill since. */
    events(): GameEvent[] {
        return this.#list('event', (...list) => this.native.c.ledge_game_events(this.handle, ...list));
    }

    /** The value of a counter or a clock; 0 for a name that the level does not use. */
    counter(name: string): number {
        const { native } = this;
        native.check(native.withName(name, (at) => native.c.ledge_game_counter(this.handle, at, native.small)));
        return native.i64(native.small);
    }

    /** Covers the whole state, as `ledge run` prints it. */
    hash(): string {
        return this.native.listedString((...list) => this.native.c.ledge_game_hash(this.handle, ...list));
    }

    // Going back

    /** A second game in the same state, to look ahead with or to go back to. */
    copy(): Game {
        const { native } = this;
        native.check(native.c.ledge_game_copy(this.handle, native.small));
        return new Game(native, native.i32(native.small));
    }

    /** Takes on the state of another game of the same runtime. This is the quick way back to a copy. */
    assign(from: Game): void {
        if (from.native !== this.native) throw new LedgeError('badHandle', 'the two games must be of one runtime');
        this.native.check(this.native.c.ledge_game_assign(this.handle, from.handle));
        this.#imageTexts.clear();
    }

    /** The whole state as bytes, for a saved game or another machine. */
    save(): Uint8Array<ArrayBuffer> {
        return this.native.listedBytes((...list) => this.native.c.ledge_game_save(this.handle, ...list));
    }

    /** Throws if the bytes are damaged, or were saved for other levels or by another release. */
    restore(saved: ArrayBuffer | ArrayBufferView): void {
        const { native } = this;
        native.check(native.withBytes(saved, (at, size) => native.c.ledge_game_restore(this.handle, at, size)));
    }

    // The objects of the level that the hero is in

    /** Those that are present and touch the area, from back to front. */
    objects(area: Rect, share = 1): ObjectView[] {
        const at = this.#pass(area);
        return this.#list('object', (...list) => this.native.c.ledge_game_objects(this.handle, at, share, ...list));
    }

    /** The same, with each terrain as the solids, hazards and ladders that its cells make. */
    shapes(area: Rect): ObjectView[] {
        const at = this.#pass(area);
        return this.#list('object', (...list) => this.native.c.ledge_game_shapes(this.handle, at, ...list));
    }

    /** The quickest way to follow many moving objects. The result is overwritten by the next call. */
    poses(share = 1): Poses {
        const { native } = this;
        const count = native.list(sizes.pose, (...list) => native.c.ledge_game_poses(this.handle, share, ...list));
        return this.#poses.fill(native.bytes(native.result, count * sizes.pose));
    }

    /** One object, present or not, or undefined if the level has no such id. */
    find(id: string, share = 1): ObjectView | undefined {
        const { native } = this;
        const status = native.withName(id, (at) => native.c.ledge_game_find(this.handle, at, share, native.result));
        return native.isFound(status) ? this.#read.object(native.result) : undefined;
    }

    /** The corners of an object's shape, moved and turned. */
    outline(id: string): Vec2[] {
        return this.native.withName(id, (at) =>
            this.#list('vec2', (...list) => this.native.c.ledge_game_outline(this.handle, at, ...list)));
    }

    describe(id: string): Description {
        const { native } = this;
        const json = native.withName(id, (at) =>
            native.listedString((...list) => native.c.ledge_game_describe(this.handle, at, ...list)));
        return JSON.parse(json) as Description;
    }

    /** The first object of those types on the line between two points. With no types, the first surface. */
    castRay(from: Vec2, to: Vec2, types: readonly ObjectType[] = []): RayHit | undefined {
        const { native } = this;
        const bits = types.reduce((all, type) => all | bitOf(type), 0);
        const ends = native.passNumbers(from.x, from.y, to.x, to.y);
        const status = native.c.ledge_game_cast_ray(this.handle, ends, ends + sizes.vec2, bits, native.result);
        return native.isFound(status) ? this.#read.rayHit(native.result) : undefined;
    }

    // A game's own springs, doors and enemies, between steps

    /** Throws the hero into the air, in px/s. */
    launch(vx: number, vy: number): void {
        this.native.check(this.native.c.ledge_game_launch(this.handle, vx, vy));
    }

    /** Puts the hero's feet there, at rest. */
    teleport(x: number, y: number): void {
        this.native.check(this.native.c.ledge_game_teleport(this.handle, x, y));
    }

    /** The hero dies as by a hazard, and respawns as usual. */
    kill(): void {
        this.native.check(this.native.c.ledge_game_kill(this.handle));
    }

    /** The object is gone with its children, like a collected pickup. */
    remove(id: string): void {
        const { native } = this;
        native.check(native.withName(id, (at) => native.c.ledge_game_remove(this.handle, at)));
    }

    /** Any counter but a clock. */
    setCounter(name: string, value: number): void {
        const { native } = this;
        const amount = BigInt(whole(value, 'value'));
        native.check(native.withName(name, (at) => native.c.ledge_game_set_counter(this.handle, at, amount)));
    }

    /** Sets off an object whose motion waits for the hero or a switch. */
    trigger(id: string): void {
        const { native } = this;
        native.check(native.withName(id, (at) => native.c.ledge_game_trigger(this.handle, at)));
    }

    /** Replaces one level by the text of a level file, while the hero plays on. */
    swapLevel(index: number, text: FileContents): void {
        const { native } = this;
        whole(index, 'index', mostIndex);
        native.check(native.withBytes(text, (at, size) => native.c.ledge_game_swap_level(this.handle, index, at, size)));
        this.#read.forgetTexts();
        this.#imageTexts.clear();
    }

    // Drawing

    /** Moves the camera of `ledge-play` after the hero, and gives what it sees. Call it once for each frame. */
    follow(share = 1, scale = 0): Rect {
        const { native } = this;
        native.check(native.c.ledge_game_follow(this.handle, share, scale, native.result));
        return this.#read.rect(native.result);
    }

    /** All that is in view, from back to front. The list and its items are overwritten by the next call. */
    frame(view: Rect, share = 1, scale = 0): readonly DrawItem[] {
        const { native } = this;
        const at = this.#pass(view);
        const count = native.list(sizes.drawItem, (...list) =>
            native.c.ledge_game_frame(this.handle, at, share, scale, ...list));
        for (let i = 0; i < count; ++i) {
            this.#items[i] = this.#itemPool[i] = this.#read.drawItem(native.result + i * sizes.drawItem, this.#itemPool[i]);
        }
        this.#items.length = count;
        return this.#items;
    }

    /** Those that the player should see. */
    counters(): Counter[] {
        return this.#list('counter', (...list) => this.native.c.ledge_game_counters(this.handle, ...list));
    }

    /** The name of every image that a frame of any level may have. */
    images(): string[] {
        const { native } = this;
        const count = native.list(sizes.text, (...list) => native.c.ledge_game_images(this.handle, ...list));
        const texts = Array.from({ length: count }, (_, i) => native.i32(native.result + i * sizes.text));
        this.#imageTexts = new Map(texts.map((text) => [this.#read.spell(text), text]));
        return [...this.#imageTexts.keys()];
    }

    /** The bytes of an image's PNG file. */
    readImage(name: string): Uint8Array<ArrayBuffer> {
        if (!this.#imageTexts.has(name)) this.images();
        const text = this.#imageTexts.get(name);
        if (text === undefined) throw new LedgeError('notFound', `the game has no image ${JSON.stringify(name)}`);
        return this.native.listedBytes((...list) => this.native.c.ledge_game_read_image(this.handle, text, ...list));
    }

    #pass(rect: Rect): number {
        return this.native.passNumbers(rect.left, rect.top, rect.width, rect.height);
    }

    #list<Struct extends 'event' | 'object' | 'vec2' | 'counter'>(
        struct: Struct, call: ListCall,
    ): ReturnType<StructReader[Struct]>[] {
        const count = this.native.list(sizes[struct], call);
        const elements = [];
        for (let i = 0; i < count; ++i) elements.push(this.#read[struct](this.native.result + i * sizes[struct]));
        return elements as ReturnType<StructReader[Struct]>[];
    }
}

function bitOf(type: ObjectType): number {
    const place = objectTypes.indexOf(type);
    if (place < 0) throw new LedgeError('badArgument', `${JSON.stringify(type)} is not a type of object`);
    return 1 << place;
}
