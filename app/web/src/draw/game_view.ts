import type { Game, Rect } from 'ledge-runtime';

import { find } from '../ui/dom.js';
import { contextOf } from './canvas.js';
import type { Images } from './images.js';
import { ItemPainter } from './item_painter.js';

/** The camera's view, as large as fits, on a canvas that has one px for each of the screen's. */
export class GameView {
    private readonly stage = find('#stage');
    private readonly picture = find('#picture');
    private readonly canvas = find('#view') as HTMLCanvasElement;
    private readonly context = contextOf(this.canvas);
    private readonly painter: ItemPainter;
    private layout = '';
    private scale = 1;

    constructor(
        private readonly game: Game,
        images: Images,
    ) {
        this.painter = new ItemPainter(this.context, images);
    }

    /** Follows the size of the window, the screen's density and the level's camera. Returns whether any changed. */
    fit(): boolean {
        const { view } = this.game.level();
        const room = this.stage.getBoundingClientRect();
        const density = devicePixelRatio;
        const layout = [room.width, room.height, density, view.x, view.y].join();
        if (layout === this.layout) return false;
        this.layout = layout;

        const roomWidth = Math.max(1, Math.round(room.width * density));
        const roomHeight = Math.max(1, Math.round(room.height * density));
        this.scale = Math.min(roomWidth / view.x, roomHeight / view.y);
        const width = (this.canvas.width = Math.max(1, Math.round(view.x * this.scale)));
        const height = (this.canvas.height = Math.max(1, Math.round(view.y * this.scale)));
        const css = (pixels: number): string => `${pixels / density}px`;
        const place = {
            left: css(Math.round((roomWidth - width) / 2)),
            top: css(Math.round((roomHeight - height) / 2)),
            width: css(width),
            height: css(height),
        };
        Object.assign(this.canvas.style, place);
        Object.assign(this.picture.style, place);
        this.picture.style.setProperty('--picture-height', place.height);
        return true;
    }

    /** `opacity` fades it into the page. */
    draw(share: number, opacity: number): void {
        const { game, context, canvas, scale } = this;
        const camera = game.follow(share, scale);
        context.clearRect(0, 0, canvas.width, canvas.height);
        context.save();
        this.clipTo(game.level().bounds, camera);
        this.painter.paint(game.frame(camera, share, scale), { x: camera.left, y: camera.top }, scale);
        context.restore();
        canvas.style.opacity = opacity.toString();
    }

    private clipTo(bounds: Rect, camera: Rect): void {
        const pixel = (length: number, most: number): number =>
            Math.min(Math.max(Math.round(length * this.scale), 0), most);
        const { width, height } = this.canvas;
        const [x, y] = [bounds.left - camera.left, bounds.top - camera.top];
        const [left, top] = [pixel(x, width), pixel(y, height)];
        this.context.beginPath();
        this.context.rect(left, top, pixel(x + bounds.width, width) - left, pixel(y + bounds.height, height) - top);
        this.context.clip();
    }
}
