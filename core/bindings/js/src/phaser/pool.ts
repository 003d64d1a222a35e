import type * as Phaser from 'phaser';

type Pooled = Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Visible;

/** Game objects that are used again on each frame. */
export class Pool<T extends Pooled> {
    readonly #make: () => T;
    readonly #objects: T[] = [];
    #used = 0;

    constructor(make: () => T) {
        this.#make = make;
    }

    take(): T {
        const object = (this.#objects[this.#used++] ??= this.#make());
        object.visible = true;
        return object;
    }

    /** Hides those that this frame did not take. */
    endFrame(): void {
        for (let i = this.#used; i < this.#objects.length; ++i) this.#objects[i]?.setVisible(false);
        this.#used = 0;
    }

    destroy(): void {
        for (const object of this.#objects) object.destroy();
    }
}
