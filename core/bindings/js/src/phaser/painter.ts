import * as Phaser from 'phaser';
import type { Color, DrawItem } from '../types.js';
import type { LoadedBundle } from './bundle_file.js';
import { Pool } from './pool.js';

/** Leaves room between -1 and 0 for more things than a frame can have. */
const depthStep = 2 ** -22;

/** Shows the items of a frame as Phaser's images, graphics and texts, at rising depths between -1 and 0. */
export class Painter {
    readonly #scene: Phaser.Scene;
    readonly #bundle: LoadedBundle;
    readonly #images: Pool<Phaser.GameObjects.Image>;
    readonly #graphics: Pool<Phaser.GameObjects.Graphics>;
    readonly #texts: Pool<Phaser.GameObjects.Text>;
    readonly #smoothTextures = new Map<string, Phaser.Textures.Texture>();
    readonly #sharpTextures = new Map<string, Phaser.Textures.Texture>();
    /** What the last item was drawn into, if it was a shape. Shapes in a row share one. */
    #shapes: Phaser.GameObjects.Graphics | undefined;
    #depth = -1;

    constructor(scene: Phaser.Scene, bundle: LoadedBundle) {
        this.#scene = scene;
        this.#bundle = bundle;
        this.#images = new Pool(() => scene.add.image(0, 0, '__DEFAULT'));
        this.#graphics = new Pool(() => scene.add.graphics());
        this.#texts = new Pool(() => scene.add.text(0, 0, ''));
    }

    /** A depth in front of all that has been drawn, and behind all that will be. */
    nextDepth(): number {
        this.#shapes = undefined;
        return (this.#depth += depthStep);
    }

    draw(item: DrawItem, zoom: number): void {
        if (item.kind === 'picture') this.#drawPicture(item);
        else if (item.kind === 'shape') this.#drawShape(item);
        else this.#drawText(item, zoom);
    }

    endFrame(): void {
        for (const pool of [this.#images, this.#graphics, this.#texts]) pool.endFrame();
        this.#shapes = undefined;
        this.#depth = -1;
    }

    destroy(): void {
        for (const pool of [this.#images, this.#graphics, this.#texts]) pool.destroy();
    }

    #drawPicture(item: DrawItem): void {
        const { box, crop } = item;
        const image = this.#images.take();
        const texture = this.#textureOf(item);
        // Each image has a frame of its own. Crops slide, so frames that were added to the texture would pile up.
        if (image.texture !== texture) {
            image.texture = texture;
            image.frame = new Phaser.Textures.Frame(texture, 'crop', 0, 0, 0, 1, 1);
        }
        image.frame.setSize(crop.width, crop.height, crop.left, crop.top);
        image.setSize(crop.width, crop.height).setOrigin(0.5);
        image.setScale((item.flipX ? -box.width : box.width) / crop.width, (item.flipY ? -box.height : box.height) / crop.height);
        image.setTint(rgbOf(item.color));
        this.#place(image, item);
    }

    #drawShape({ color, corners }: DrawItem): void {
        if (!this.#shapes) {
            const graphics = this.#graphics.take().clear();
            setDepth(graphics, this.nextDepth());
            this.#shapes = graphics;
        }
        const graphics = this.#shapes.fillStyle(rgbOf(color), color.alpha / 255);
        const [a, b, c, d] = corners;
        // A canvas shows the joint between two triangles. In WebGL, Phaser 4 drops the corners of a thin path.
        if (this.#scene.renderer.type === Phaser.CANVAS) {
            graphics.beginPath().moveTo(a.x, a.y).lineTo(b.x, b.y).lineTo(c.x, c.y).lineTo(d.x, d.y).fillPath();
        } else {
            graphics.fillTriangle(a.x, a.y, b.x, b.y, c.x, c.y).fillTriangle(a.x, a.y, c.x, c.y, d.x, d.y);
        }
    }

    #drawText(item: DrawItem, zoom: number): void {
        const text = this.#texts.take();
        // Lettering is slow, so it is done at the screen's size, and only when something has changed.
        const size = item.textSize * zoom;
        const color = `#${rgbOf(item.color).toString(16).padStart(6, '0')}`;
        const lettering = `${size} ${color} ${item.text}`;
        if (text.name !== lettering) {
            text.setStyle({ fontFamily: 'sans-serif', fontSize: `${size}px`, color });
            text.setText(item.text).setName(lettering);
        }
        // A whole number of px on each side of the centre keeps the letters sharp.
        this.#place(text.setScale(1 / zoom).setDisplayOrigin(Math.round(text.width / 2), Math.round(text.height / 2)), item);
        if (item.angle === 0) text.setPosition(Math.round(text.x * zoom) / zoom, Math.round(text.y * zoom) / zoom);
    }

    #place(object: Phaser.GameObjects.Image | Phaser.GameObjects.Text, { box, angle, color }: DrawItem): void {
        object.setPosition(box.left + box.width / 2, box.top + box.height / 2).setAngle(angle).setAlpha(color.alpha / 255);
        setDepth(object, this.nextDepth());
    }

    /** Phaser filters a whole texture in one way, so an image that is drawn in both has two. */
    #textureOf({ image, smooth }: DrawItem): Phaser.Textures.Texture {
        const known = smooth ? this.#smoothTextures : this.#sharpTextures;
        let texture = known.get(image);
        if (!texture) {
            const { textures } = this.#scene;
            const key = `ledge/${this.#bundle.key}/${smooth ? 'smooth' : 'sharp'}/${image}`;
            const source = this.#bundle.images.get(image);
            if (source && !textures.exists(key)) {
                const { LINEAR, NEAREST } = Phaser.Textures.FilterMode;
                textures.addImage(key, source)?.setFilter(smooth ? LINEAR : NEAREST);
            }
            texture = textures.get(key);
            known.set(image, texture);
        }
        return texture;
    }
}

/** Phaser sorts the whole scene after any depth is set, even to what it was. */
export function setDepth(object: Phaser.GameObjects.Components.Depth, depth: number): void {
    if (object.depth !== depth) object.setDepth(depth);
}

function rgbOf({ red, green, blue }: Color): number {
    return (red << 16) | (green << 8) | blue;
}
