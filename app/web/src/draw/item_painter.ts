import type { DrawItem, Vec2 } from 'ledge-runtime';

import { cssColor } from './canvas.js';
import type { Images } from './images.js';

function areOneFill(a: DrawItem, b: DrawItem): boolean {
    const [c, d] = [a.color, b.color];
    const sameColor = c.red === d.red && c.green === d.green && c.blue === d.blue && c.alpha === d.alpha;
    return b.kind === 'shape' && sameColor && a.object === b.object;
}

/** Draws a frame list on a canvas. */
export class ItemPainter {
    private origin: Vec2 = { x: 0, y: 0 };
    private scale = 1;
    // Setting these on a canvas costs more than comparing them.
    private alpha = 255;
    private smooth = true;

    constructor(
        private readonly context: CanvasRenderingContext2D,
        private readonly images: Images,
    ) {}

    /** `origin` is the point of the level at the canvas's top left, and `scale` its px for each of the level's. */
    paint(items: readonly DrawItem[], origin: Vec2, scale: number): void {
        const { context } = this;
        [this.origin, this.scale, this.alpha, this.smooth] = [origin, scale, 255, true];
        context.save();
        context.beginPath();
        items.forEach((item, i) => {
            if (item.color.alpha !== this.alpha) context.globalAlpha = (this.alpha = item.color.alpha) / 255;
            if (item.kind === 'picture') this.paintPicture(item);
            else if (item.kind === 'text') this.paintText(item);
            else this.paintShape(item, items[i + 1]);
        });
        context.restore();
    }

    private x(levelX: number): number {
        return (levelX - this.origin.x) * this.scale;
    }

    private y(levelY: number): number {
        return (levelY - this.origin.y) * this.scale;
    }

    private paintPicture(item: DrawItem): void {
        const { context } = this;
        const { box, crop } = item;
        if (item.smooth !== this.smooth) context.imageSmoothingEnabled = this.smooth = item.smooth;
        const { pixels, left, top } = this.images.sourceOf(item.image, crop, item.color);
        const [cropX, cropY] = [crop.left - left, crop.top - top];

        if (item.angle === 0 && !item.flipX && !item.flipY) {
            // On whole pixels to the last digit, or the canvas would blend the edge and show a seam.
            const x = Math.round(this.x(box.left));
            const y = Math.round(this.y(box.top));
            const width = Math.round(this.x(box.left + box.width)) - x;
            const height = Math.round(this.y(box.top + box.height)) - y;
            context.drawImage(pixels, cropX, cropY, crop.width, crop.height, x, y, width, height);
            return;
        }
        const [a, b, , d] = item.corners;
        const snap = item.angle % 90 === 0 ? Math.round : Number;
        const [x, y] = [snap(this.x(a.x)), snap(this.y(a.y))];
        context.setTransform(
            snap(this.x(b.x)) - x,
            snap(this.y(b.y)) - y,
            snap(this.x(d.x)) - x,
            snap(this.y(d.y)) - y,
            x,
            y,
        );
        context.drawImage(pixels, cropX, cropY, crop.width, crop.height, 0, 0, 1, 1);
        context.resetTransform();
    }

    /** The pieces of one polygon are filled together, since a seam would show between two fills. */
    private paintShape(item: DrawItem, next: DrawItem | undefined): void {
        const { context } = this;
        const [a, b, c, d] = item.corners;
        // All go round the same way, or where two overlap there would be a hole.
        const isClockwise = (c.x - a.x) * (d.y - b.y) >= (c.y - a.y) * (d.x - b.x);
        context.moveTo(this.x(a.x), this.y(a.y));
        for (const corner of isClockwise ? [b, c, d] : [d, c, b]) context.lineTo(this.x(corner.x), this.y(corner.y));
        if (next !== undefined && areOneFill(item, next)) return;
        context.fillStyle = cssColor(item.color);
        context.fill();
        context.beginPath();
    }

    private paintText(item: DrawItem): void {
        const { context } = this;
        const { box } = item;
        context.font = `${item.textSize * this.scale}px sans-serif`;
        context.textAlign = 'center';
        context.textBaseline = 'middle';
        context.fillStyle = cssColor(item.color);
        context.translate(this.x(box.left + box.width / 2), this.y(box.top + box.height / 2));
        context.rotate((item.angle * Math.PI) / 180);
        context.fillText(item.text, 0, 0, box.width * this.scale);
        context.resetTransform();
    }
}
