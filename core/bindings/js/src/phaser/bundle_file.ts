import * as Phaser from 'phaser';
import type { Game } from '../game.js';
import type { Runtime } from '../runtime.js';

/** A bundle as Phaser's cache holds it. */
export interface LoadedBundle {
    key: string;
    /** At its first tick. Each play is a copy. */
    game: Game;
    images: Map<string, HTMLImageElement>;
}

export function bundleCacheOf(scene: Phaser.Scene): Phaser.Cache.BaseCache {
    return scene.cache.addCustom('ledge');
}

/** Lets Phaser's loader fetch a bundle and decode its pictures. */
export class BundleFile extends Phaser.Loader.File {
    /** Why it did not load. Phaser's loader passes on no cause. */
    fault: Error;
    readonly #runtime: Promise<Runtime>;

    constructor(scene: Phaser.Scene, key: string, url: string, runtime: Promise<Runtime>) {
        super(scene.load, { type: 'ledge', cache: bundleCacheOf(scene), responseType: 'arraybuffer', key, url });
        this.fault = new Error(`${url}: it could not be fetched`);
        this.#runtime = runtime;
    }

    override onProcess(): void {
        this.state = Phaser.Loader.FILE_PROCESSING;
        this.#open(this.xhrLoader?.response as ArrayBuffer).then(
            (bundle) => {
                this.data = bundle;
                this.onProcessComplete();
            },
            (fault: unknown) => {
                this.fault = fault as Error;
                this.onProcessError();
            });
    }

    async #open(bytes: ArrayBuffer): Promise<LoadedBundle> {
        const game = (await this.#runtime).parseGame(bytes, this.src);
        const images = await Promise.all(game.images().map(async (name) => [name, await decode(game, name)] as const));
        return { key: this.key, game, images: new Map(images) };
    }
}

async function decode(game: Game, name: string): Promise<HTMLImageElement> {
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([game.readImage(name)], { type: 'image/png' }));
    try {
        await image.decode();
        return image;
    } finally {
        URL.revokeObjectURL(image.src);
    }
}
