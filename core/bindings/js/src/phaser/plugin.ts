import * as Phaser from 'phaser';
import { loadRuntime } from '../fetch_runtime.js';
import type { Runtime } from '../runtime.js';
import { bundleCacheOf, BundleFile } from './bundle_file.js';
import type { LoadedBundle } from './bundle_file.js';
import { LedgePlay } from './play.js';
import type { PlayOptions } from './play.js';

let sharedRuntime: Promise<Runtime> | undefined;

/**
 * A scene plugin for Phaser 3 and 4:
 *
 *     plugins: { scene: [{ key: 'ledge', plugin: LedgePlugin, mapping: 'ledge' }] }
 */
export class LedgePlugin extends Phaser.Plugins.ScenePlugin {
    readonly #scene: Phaser.Scene;
    readonly #files = new Map<string, BundleFile>();

    constructor(scene: Phaser.Scene, manager: Phaser.Plugins.PluginManager, key: string) {
        super(scene, manager, key);
        this.#scene = scene;
    }

    /** Has the scene's loader fetch a bundle; call it in `preload`. Give a `runtime` if ledge.wasm is served elsewhere. */
    load(key: string, url: string, runtime: Runtime | Promise<Runtime> = (sharedRuntime ??= loadRuntime())): void {
        const file = new BundleFile(this.#scene, key, url, Promise.resolve(runtime));
        this.#files.set(key, file);
        this.#scene.load.addFile(file);
    }

    /** Starts a loaded bundle in this scene, until that shuts down. Throws the reason if the bundle did not load. */
    play(key: string, options: PlayOptions = {}): LedgePlay {
        const bundle = bundleCacheOf(this.#scene).get(key) as LoadedBundle | undefined;
        if (bundle) return new LedgePlay(this.#scene, bundle, options);
        throw this.#files.get(key)?.fault ?? new Error(`no bundle was loaded under the key ${JSON.stringify(key)}`);
    }
}
