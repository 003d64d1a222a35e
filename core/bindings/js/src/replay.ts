import { bitsOf, buttonsOf } from './buttons.js';
import { Handle } from './handle.js';
import { whole } from './native.js';
import type { Native } from './native.js';
import type { Buttons } from './types.js';

/** The buttons held on each tick of a run. A `Runtime` makes one. Iterating over it gives those of each tick. */
export class Replay extends Handle {
    /** @internal */
    constructor(native: Native, handle: number) {
        super(native, handle, 'ledge_replay_free');
    }

    get ticks(): number {
        const { native } = this;
        native.check(native.c.ledge_replay_ticks(this.handle, native.small));
        return native.i64(native.small);
    }

    /** What is held on the step from `tick` to the next; nothing after the end. */
    at(tick: number): Required<Buttons> {
        const { native } = this;
        native.check(native.c.ledge_replay_at(this.handle, BigInt(whole(tick, 'tick')), native.small));
        return buttonsOf(native.i32(native.small));
    }

    *[Symbol.iterator](): Generator<Required<Buttons>, void> {
        for (let tick = 0; tick < this.ticks; ++tick) yield this.at(tick);
    }

    /** Holds `buttons` for `ticks` more. */
    append(buttons: Buttons, ticks = 1): void {
        this.native.check(this.native.c.ledge_replay_append(this.handle, bitsOf(buttons), BigInt(whole(ticks, 'ticks'))));
    }

    /** Forgets what comes after the first `ticks`. */
    truncate(ticks: number): void {
        this.native.check(this.native.c.ledge_replay_truncate(this.handle, BigInt(whole(ticks, 'ticks'))));
    }

    /** The text of a replay file, which `ledge run` and the editor read. */
    format(): string {
        return this.native.listedString((...list) => this.native.c.ledge_replay_format(this.handle, ...list));
    }
}
