import { LedgeError } from './error.js';
import type { Native } from './native.js';
import { deathCauses, drawKinds, drawSubjects, eventTypes, heroStates, objectTypes } from './types.js';
import type { Counter, DrawItem, GameEvent, Hero, Level, ObjectView, Progress, RayHit, Rect, Vec2 } from './types.js';

/** In bytes, of the structs in ledge_c.h that come in lists. */
export const sizes = { text: 4, vec2: 16, event: 12, object: 96, pose: 32, drawItem: 176, counter: 192 } as const;

/** Reads the structs of ledge_c.h, and the texts in them, for one game. */
export class StructReader {
    readonly #memory: Native;
    readonly #game: number;
    readonly #texts = new Map<number, string>();

    constructor(memory: Native, game: number) {
        this.#memory = memory;
        this.#game = game;
    }

    spell(text: number): string {
        if (text === 0) return '';
        let spelling = this.#texts.get(text);
        if (spelling === undefined) {
            const m = this.#memory;
            m.check(m.c.ledge_game_text(this.#game, text, m.small, m.small + 4));
            spelling = m.string(m.i32(m.small), m.i32(m.small + 4));
            this.#texts.set(text, spelling);
        }
        return spelling;
    }

    /** Lets go of the spellings, as those of a replaced level would otherwise pile up. */
    forgetTexts(): void {
        this.#texts.clear();
    }

    text(at: number): string {
        return this.spell(this.#memory.i32(at));
    }

    vec2(at: number, into: Vec2 = { x: 0, y: 0 }): Vec2 {
        into.x = this.#memory.f64(at);
        into.y = this.#memory.f64(at + 8);
        return into;
    }

    rect(at: number, into: Rect = emptyRect()): Rect {
        const m = this.#memory;
        into.left = m.f64(at);
        into.top = m.f64(at + 8);
        into.width = m.f64(at + 16);
        into.height = m.f64(at + 24);
        return into;
    }

    level(at: number): Level {
        return {
            bounds: this.rect(at),
            view: this.vec2(at + 32),
            name: this.text(at + 48),
            path: this.text(at + 52),
            tickRate: this.#memory.i32(at + 56),
            index: this.#memory.i32(at + 60),
        };
    }

    progress(at: number): Progress {
        const m = this.#memory;
        return {
            tick: m.i64(at),
            levelTick: m.i64(at + 8),
            seconds: m.f64(at + 16),
            name: this.text(at + 24),
            level: m.i32(at + 28),
            levelCount: m.i32(at + 32),
            nextLevel: m.i32(at + 36) < 0 ? undefined : m.i32(at + 36),
            deaths: m.i32(at + 40),
            finished: m.i32(at + 44) !== 0,
            levelFinished: m.i32(at + 48) !== 0,
            upHasUse: m.i32(at + 52) !== 0,
        };
    }

    hero(at: number): Hero {
        return {
            position: this.vec2(at),
            velocity: this.vec2(at + 16),
            box: this.rect(at + 32),
            state: this.#name(heroStates, at + 64),
            facesRight: this.#memory.i32(at + 68) !== 0,
            on: this.text(at + 72),
        };
    }

    event(at: number): GameEvent {
        return { type: this.#name(eventTypes, at), cause: this.#name(deathCauses, at + 4), object: this.text(at + 8) };
    }

    object(at: number): ObjectView {
        const flags = this.#memory.i32(at + 88);
        return {
            position: this.vec2(at),
            velocity: this.vec2(at + 16),
            box: this.rect(at + 32),
            angle: this.#memory.f64(at + 64),
            spin: this.#memory.f64(at + 72),
            id: this.text(at + 80),
            type: this.#name(objectTypes, at + 84),
            present: (flags & 1) !== 0,
            surface: (flags & 2) !== 0,
            deadly: (flags & 4) !== 0,
            facesRight: (flags & 8) !== 0,
        };
    }

    rayHit(at: number): RayHit {
        return { object: this.object(at), point: this.vec2(at + 96), normal: this.vec2(at + 112) };
    }

    drawItem(at: number, into: DrawItem = emptyDrawItem()): DrawItem {
        const m = this.#memory;
        this.rect(at, into.box);
        this.rect(at + 32, into.crop);
        this.vec2(at + 64, into.corners[0]);
        this.vec2(at + 80, into.corners[1]);
        this.vec2(at + 96, into.corners[2]);
        this.vec2(at + 112, into.corners[3]);
        into.angle = m.f64(at + 128);
        into.textSize = m.f64(at + 136);
        into.kind = this.#name(drawKinds, at + 144);
        into.subject = this.#name(drawSubjects, at + 148);
        into.object = this.text(at + 152);
        into.image = this.text(at + 156);
        into.text = this.text(at + 160);
        into.color.red = m.u8(at + 164);
        into.color.green = m.u8(at + 165);
        into.color.blue = m.u8(at + 166);
        into.color.alpha = m.u8(at + 167);
        const flags = m.i32(at + 168);
        into.flipX = (flags & 1) !== 0;
        into.flipY = (flags & 2) !== 0;
        into.smooth = (flags & 4) !== 0;
        return into;
    }

    counter(at: number): Counter {
        return { icon: this.drawItem(at), value: this.#memory.i64(at + 176), name: this.text(at + 184) };
    }

    #name<Name>(names: readonly Name[], at: number): Name {
        const name = names[this.#memory.i32(at)];
        if (name === undefined) throw new LedgeError('failed', 'ledge.wasm is from a later release than this package');
        return name;
    }
}

function emptyRect(): Rect {
    return { left: 0, top: 0, width: 0, height: 0 };
}

function emptyDrawItem(): DrawItem {
    return {
        kind: 'shape',
        subject: 'object',
        object: '',
        color: { red: 0, green: 0, blue: 0, alpha: 0 },
        box: emptyRect(),
        angle: 0,
        corners: [{ x: 0, y: 0 }, { x: 0, y: 0 }, { x: 0, y: 0 }, { x: 0, y: 0 }],
        image: '',
        crop: emptyRect(),
        flipX: false,
        flipY: false,
        smooth: false,
        text: '',
        textSize: 0,
    };
}
