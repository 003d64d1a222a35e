import { sizes } from './structs.js';
import type { StructReader } from './structs.js';

/** Where each object that moves or vanishes is, in the level's order. Its game fills it anew on each `poses()`. */
export class Poses {
    /** How many numbers each pose takes in `values`. */
    static readonly stride = 4;

    readonly #reader: StructReader;
    #bytes = new Uint8Array();
    #values = new Float64Array();
    #words = new Int32Array();

    /** @internal */
    constructor(reader: StructReader) {
        this.#reader = reader;
    }

    get count(): number {
        return this.#bytes.length / sizes.pose;
    }

    /** Pose `i` has its x, y and angle at `i * Poses.stride` and the two places after it. */
    get values(): Float64Array {
        return this.#values;
    }

    id(i: number): string {
        return this.#reader.spell(this.#words[8 * i + 6] ?? outOfRange(i));
    }

    /** Of the middle of a platform's top edge as it would lie unturned, or else of the centre. */
    x(i: number): number {
        return this.#values[4 * i] ?? outOfRange(i);
    }

    y(i: number): number {
        return this.#values[4 * i + 1] ?? outOfRange(i);
    }

    angle(i: number): number {
        return this.#values[4 * i + 2] ?? outOfRange(i);
    }

    isPresent(i: number): boolean {
        return (this.#words[8 * i + 7] ?? outOfRange(i)) !== 0;
    }

    /**
     * Takes a copy, since a view of the module's memory would go blank whenever that grows.
     * @internal
     */
    fill(structs: Uint8Array): this {
        if (structs.length !== this.#bytes.length) {
            this.#bytes = new Uint8Array(structs.length);
            this.#values = new Float64Array(this.#bytes.buffer);
            this.#words = new Int32Array(this.#bytes.buffer);
        }
        this.#bytes.set(structs);
        return this;
    }
}

function outOfRange(i: number): never {
    throw new RangeError(`there is no pose ${i}`);
}
