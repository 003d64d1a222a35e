import type { Exports } from './exports.js';
import { Game } from './game.js';
import { Native } from './native.js';
import { Replay } from './replay.js';
import type { FileContents } from './types.js';

/** WASI's ENOSYS. */
const notSupported = 52;

/** Ledge's simulation, ready to play any number of games. */
export class Runtime {
    readonly #native: Native;

    private constructor(native: Native) {
        this.#native = native;
    }

    /** Starts ledge.wasm from its bytes, or from a module compiled from them. `loadRuntime` also finds the file. */
    static async create(wasm: BufferSource | WebAssembly.Module): Promise<Runtime> {
        const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
        const started: { native?: Native } = {};
        const instance = await WebAssembly.instantiate(module, {
            env: { emscripten_notify_memory_growth: () => started.native?.renewView() },
            // The C library asks for the environment's variables when it starts, and takes a refusal as none.
            wasi_snapshot_preview1: { environ_sizes_get: () => notSupported, environ_get: () => notSupported },
        });
        const exports = instance.exports as unknown as Exports;
        exports._initialize();
        started.native = new Native(exports);
        return new Runtime(started.native);
    }

    /** Such as "0.1.0". Hashes and saved states compare within one release. */
    get version(): string {
        return this.#native.nulEndedString(this.#native.c.ledge_version());
    }

    /** How large the module's memory is. It grows as games need it, and never shrinks. */
    get memoryBytes(): number {
        return this.#native.c.memory.buffer.byteLength;
    }

    /** Starts a bundle, or the text of a level that needs no other file. Errors call it `name`. */
    parseGame(contents: FileContents, name = 'game'): Game {
        return new Game(this.#native, this.#parse('ledge_game_parse', contents, name));
    }

    /** Reads the text of a replay file. Errors call it `name`. */
    parseReplay(contents: FileContents, name = 'replay'): Replay {
        return new Replay(this.#native, this.#parse('ledge_replay_parse', contents, name));
    }

    /** An empty one, to record in. */
    createReplay(): Replay {
        const native = this.#native;
        native.check(native.c.ledge_replay_create(native.small));
        return new Replay(native, native.i32(native.small));
    }

    #parse(call: 'ledge_game_parse' | 'ledge_replay_parse', contents: FileContents, name: string): number {
        const native = this.#native;
        native.check(native.withName(name, (nameAt) =>
            native.withBytes(contents, (at, size) => native.c[call](at, size, nameAt, native.small))));
        return native.i32(native.small);
    }
}
