import type * as Phaser from 'phaser';
import type { Game } from '../game.js';
import type { DrawItem, Rect } from '../types.js';
import { setDepth } from './painter.js';
import type { Painter } from './painter.js';

/** A sprite, an image, a container, a text or the like. */
export type Attachable = Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Depth & {
    setPosition(x: number, y: number): unknown;
    setAngle(degrees: number): unknown;
    setVisible(visible: boolean): unknown;
    setFlipX?(flip: boolean): unknown;
};

export interface AttachOptions {
    /** Whether Ledge still draws its own art for it, just behind. By default it does not. */
    keepArt?: boolean;
}

/** Stands where an object's id would. */
export const theHero = Symbol('the hero');
type Owner = string | typeof theHero;

/** The game's own sprites, each of which follows the hero or an object and takes its place in the order of drawing. */
export class Attachments {
    readonly #byOwner = new Map<Owner, Map<Attachable, AttachOptions>>();
    /** The owners that have had an item in this frame. */
    readonly #seen = new Set<Owner>();

    add(owner: Owner, sprite: Attachable, options: AttachOptions): void {
        this.remove(sprite);
        const sprites = this.#byOwner.get(owner) ?? new Map<Attachable, AttachOptions>();
        this.#byOwner.set(owner, sprites.set(sprite, options));
        sprite.once('destroy', () => {
            this.remove(sprite);
        });
    }

    remove(sprite: Attachable): void {
        for (const [owner, sprites] of this.#byOwner) {
            if (sprites.delete(sprite) && sprites.size === 0) this.#byOwner.delete(owner);
        }
    }

    destroyThoseOnObjects(): void {
        for (const [owner, sprites] of this.#byOwner) {
            if (owner !== theHero) for (const sprite of sprites.keys()) sprite.destroy();
        }
    }

    move(game: Game, share: number): void {
        for (const [owner, sprites] of this.#byOwner) {
            const view = owner === theHero ? { ...game.hero(share), type: 'hero', angle: 0, present: true }
                : game.find(owner, share);
            for (const sprite of sprites.keys()) {
                sprite.setVisible(view?.present ?? false);
                if (!view) continue;
                centre(sprite, view.box);
                sprite.setAngle(view.angle);
                if (view.type === 'hero' || view.type === 'enemy') sprite.setFlipX?.(!view.facesRight);
            }
        }
    }

    /** Draws the items that no sprite replaces, and gives each sprite the depth of its owner. */
    draw(items: readonly DrawItem[], painter: Painter, zoom: number): void {
        let heroDepth: number | undefined;
        let last: Owner | undefined;
        for (const item of items) {
            const owner = ownerOf(item);
            if (owner !== last) this.#raise(last, painter);
            if (owner === theHero) heroDepth ??= painter.nextDepth();
            if (!this.#isReplaced(owner)) painter.draw(item, zoom);
            last = owner;
        }
        this.#raise(last, painter);

        // What Ledge does not draw, such as a marker, has no place in the order. Its sprites go just behind the hero.
        heroDepth ??= painter.nextDepth();
        for (const [owner, sprites] of this.#byOwner) {
            if (!this.#seen.has(owner)) for (const sprite of sprites.keys()) setDepth(sprite, heroDepth);
        }
        this.#seen.clear();
    }

    #isReplaced(owner: Owner | undefined): boolean {
        const sprites = owner === undefined ? undefined : this.#byOwner.get(owner);
        if (sprites) for (const options of sprites.values()) if (!options.keepArt) return true;
        return false;
    }

    #raise(owner: Owner | undefined, painter: Painter): void {
        if (owner === undefined) return;
        const sprites = this.#byOwner.get(owner);
        if (!sprites) return;
        this.#seen.add(owner);
        for (const sprite of sprites.keys()) setDepth(sprite, painter.nextDepth());
    }
}

function ownerOf({ subject, object }: DrawItem): Owner | undefined {
    if (subject === 'hero') return theHero;
    return subject === 'object' ? object : undefined;
}

function centre(sprite: Attachable, box: Rect): void {
    sprite.setPosition(box.left + box.width / 2, box.top + box.height / 2);
}
