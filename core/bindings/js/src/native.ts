import { errorCodes, LedgeError } from './error.js';
import type { Exports } from './exports.js';
import type { FileContents } from './types.js';

/** A call that ends in `out, capacity, count`. */
export type ListCall = (out: number, capacity: number, count: number) => number;

const shortBuffer = 3;
const notFound = 5;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** One instance of ledge.wasm, and the passing of values into and out of its memory. */
export class Native {
    /** Room for one rectangle or two points that a call reads. */
    readonly argument: number;
    /** Room for a count, or for the address and the size of a text. */
    readonly small: number;
    /** Where a call leaves its struct or its list. It moves when a list needs more room. */
    result: number;
    #resultSize = 4096;
    #view: DataView;

    /** Frees the handles of games and replays that were dropped without `dispose`. */
    readonly finalizers = new FinalizationRegistry<() => void>((free) => {
        free();
    });

    constructor(readonly c: Exports) {
        this.#view = new DataView(c.memory.buffer);
        this.argument = this.#allocate(32);
        this.small = this.#allocate(8);
        this.result = this.#allocate(this.#resultSize);
    }

    /** Must follow each growth of the memory, which detaches the old buffer. */
    renewView(): void {
        this.#view = new DataView(this.c.memory.buffer);
    }

    u8(at: number): number {
        return this.#view.getUint8(at);
    }

    i32(at: number): number {
        return this.#view.getInt32(at, true);
    }

    i64(at: number): number {
        return this.#view.getInt32(at + 4, true) * 2 ** 32 + this.#view.getUint32(at, true);
    }

    f64(at: number): number {
        return this.#view.getFloat64(at, true);
    }

    /** A view, which is valid until the next call. */
    bytes(at: number, size: number): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.c.memory.buffer, at, size);
    }

    string(at: number, size: number): string {
        return decoder.decode(this.bytes(at, size));
    }

    nulEndedString(at: number): string {
        return this.string(at, new Uint8Array(this.c.memory.buffer, at).indexOf(0));
    }

    check(status: number): void {
        if (status === 0) return;
        throw new LedgeError(errorCodes[status - 1] ?? 'failed', this.nulEndedString(this.c.ledge_last_error()));
    }

    /** As `check`, but gives false for LEDGE_NOT_FOUND. */
    isFound(status: number): boolean {
        if (status !== notFound) this.check(status);
        return status !== notFound;
    }

    /** Leaves the list at `result`, and gives the number of its elements. */
    list(elementSize: number, call: ListCall): number {
        let status = call(this.result, Math.floor(this.#resultSize / elementSize), this.small);
        const count = this.i32(this.small);
        if (status === shortBuffer) {
            const size = Math.max(count * elementSize, 2 * this.#resultSize);
            const larger = this.#allocate(size);
            this.c.free(this.result);
            this.result = larger;
            this.#resultSize = size;
            status = call(larger, count, this.small);
        }
        this.check(status);
        return count;
    }

    listedBytes(call: ListCall): Uint8Array<ArrayBuffer> {
        const size = this.list(1, call);
        return this.bytes(this.result, size).slice();
    }

    listedString(call: ListCall): string {
        const size = this.list(1, call);
        return this.string(this.result, size);
    }

    /** Fills `argument`, and gives its address. */
    passNumbers(a: number, b: number, c: number, d: number): number {
        this.#view.setFloat64(this.argument, a, true);
        this.#view.setFloat64(this.argument + 8, b, true);
        this.#view.setFloat64(this.argument + 16, c, true);
        this.#view.setFloat64(this.argument + 24, d, true);
        return this.argument;
    }

    /** Lends `use` a copy in the module's memory, with a NUL after it. */
    withBytes<T>(contents: FileContents, use: (at: number, size: number) => T): T {
        const bytes = bytesOf(contents);
        const at = this.#allocate(bytes.length + 1);
        try {
            this.bytes(at, bytes.length).set(bytes);
            this.#view.setUint8(at + bytes.length, 0);
            return use(at, bytes.length);
        } finally {
            this.c.free(at);
        }
    }

    withName<T>(name: string, use: (at: number) => T): T {
        if (typeof name !== 'string' || name.includes('\0')) {
            throw new LedgeError('badArgument', 'an id or a name must be a string with no NUL in it');
        }
        return this.withBytes(name, use);
    }

    #allocate(size: number): number {
        const at = size < 2 ** 31 ? this.c.malloc(size) : 0;
        if (at === 0) throw new LedgeError('outOfMemory', `there is no room for ${size} bytes`);
        return at;
    }
}

function bytesOf(contents: FileContents): Uint8Array {
    if (typeof contents === 'string') return encoder.encode(contents);
    if (ArrayBuffer.isView(contents)) return new Uint8Array(contents.buffer, contents.byteOffset, contents.byteLength);
    if (contents instanceof ArrayBuffer) return new Uint8Array(contents);
    throw new LedgeError('badArgument', "a file's contents must be a string, an ArrayBuffer or a view of one");
}

/** WebAssembly would silently round or wrap any other number. */
export function whole(value: number, name: string, most = Number.MAX_SAFE_INTEGER): number {
    if (Number.isInteger(value) && value >= 0 && value <= most) return value;
    throw new LedgeError('badArgument', `${name} must be a whole number from 0 to ${most}, not ${value}`);
}
