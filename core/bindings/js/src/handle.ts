/// <reference lib="esnext.disposable" preserve="true" />
import { LedgeError } from './error.js';
import type { Native } from './native.js';

/** Owns something in the module's memory. The garbage collector frees that in its own time, or `dispose` at once. */
export abstract class Handle {
    #handle: number;
    readonly #free: () => void;
    /** @internal */
    protected readonly native: Native;

    /** @internal */
    protected constructor(native: Native, handle: number, free: 'ledge_game_free' | 'ledge_replay_free') {
        this.native = native;
        this.#handle = handle;
        this.#free = native.c[free].bind(undefined, handle);  // a closure could hold on to `this`
        native.finalizers.register(this, this.#free, this);
    }

    /** Any other call after this one throws. */
    dispose(): void {
        if (this.native.finalizers.unregister(this)) this.#free();
        this.#handle = 0;
    }

    [Symbol.dispose](): void {
        this.dispose();
    }

    /** @internal */
    protected get handle(): number {
        if (this.#handle === 0) throw new LedgeError('badHandle', 'this game or replay has been disposed of');
        return this.#handle;
    }
}
