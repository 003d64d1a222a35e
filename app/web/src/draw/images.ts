import type { Color, Game, Rect } from 'ledge-runtime';

import { contextOf } from './canvas.js';

const tintBlock = 128; // px; tinted copies are cut along this grid, so that neighbouring tiles share one
const mostTintedPixels = 16_000_000;

/** Pixels to draw from, and where their corner lies in the image that they were cut from. */
export interface Source {
    readonly pixels: ImageBitmap | HTMLCanvasElement;
    readonly left: number;
    readonly top: number;
}

/** The blocks that hold the crop, and the px round it that smoothing reads. */
function blocksAround(crop: Rect, image: Source['pixels']): Rect {
    const before = (edge: number): number => Math.max(0, Math.floor((edge - 1) / tintBlock) * tintBlock);
    const after = (edge: number): number => Math.ceil((edge + 1) / tintBlock) * tintBlock;
    const [left, top] = [before(crop.left), before(crop.top)];
    return {
        left,
        top,
        width: Math.min(after(crop.left + crop.width), image.width) - left,
        height: Math.min(after(crop.top + crop.height), image.height) - top,
    };
}

// By hand, since a canvas's own "multiply" also changes what is partly transparent.
function tintedCopy(image: Source['pixels'], area: Rect, tint: Color): Source {
    const canvas = document.createElement('canvas');
    canvas.width = area.width;
    canvas.height = area.height;
    const context = contextOf(canvas);
    context.drawImage(image, -area.left, -area.top);
    const pixels = context.getImageData(0, 0, area.width, area.height);
    const factors = [tint.red / 255, tint.green / 255, tint.blue / 255, 1];
    pixels.data.set(pixels.data.map((value, i) => value * (factors[i % 4] ?? 1)));
    context.putImageData(pixels, 0, 0);
    return { pixels: canvas, left: area.left, top: area.top };
}

/** A game's images, and tinted copies of their parts. */
export class Images {
    private readonly tinted = new Map<string, Source>();
    private tintedPixels = 0;

    private constructor(private readonly plain: ReadonlyMap<string, Source>) {}

    static async load(game: Game): Promise<Images> {
        const decode = async (name: string): Promise<[string, Source]> => {
            const file = new Blob([game.readImage(name)], { type: 'image/png' });
            return [name, { pixels: await createImageBitmap(file), left: 0, top: 0 }];
        };
        return new Images(new Map(await Promise.all(game.images().map(decode))));
    }

    /** Holds that crop of the image, multiplied by the red, green and blue of `tint`. */
    sourceOf(name: string, crop: Rect, tint: Color): Source {
        const plain = this.plain.get(name);
        if (plain === undefined) throw new Error(`The game has no image ${name}.`);
        if (tint.red === 255 && tint.green === 255 && tint.blue === 255) return plain;

        const area = blocksAround(crop, plain.pixels);
        const key = [tint.red, tint.green, tint.blue, area.left, area.top, area.width, area.height, name].join();
        let source = this.tinted.get(key);
        if (source === undefined) {
            if (this.tintedPixels > mostTintedPixels) this.forgetTints();
            source = tintedCopy(plain.pixels, area, tint);
            this.tinted.set(key, source);
            this.tintedPixels += area.width * area.height;
        }
        return source;
    }

    private forgetTints(): void {
        this.tinted.clear();
        this.tintedPixels = 0;
    }
}
