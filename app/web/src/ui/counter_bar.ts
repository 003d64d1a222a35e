import type { Counter } from 'ledge-runtime';

import { contextOf } from '../draw/canvas.js';
import type { Images } from '../draw/images.js';
import { ItemPainter } from '../draw/item_painter.js';
import { find, make } from './dom.js';
import { titleText } from './texts.js';

const iconEms = 1.33;

/** The counters in the top left corner, each with the picture of its pickup. */
export class CounterBar {
    private readonly list = find('#counters');
    private shown = '';

    constructor(private readonly images: Images) {}

    /** With `resized`, the icons are drawn again even if no counter has changed. */
    show(counters: readonly Counter[], resized: boolean): void {
        const shown = JSON.stringify(counters);
        if (shown === this.shown && !resized) return;
        this.shown = shown;
        const iconSize = Math.round(parseFloat(getComputedStyle(this.list).fontSize) * iconEms * devicePixelRatio);
        this.list.replaceChildren(...counters.map((counter) => this.rowOf(counter, iconSize)));
    }

    private rowOf({ name, value, icon }: Counter, iconSize: number): HTMLElement {
        const canvas = make('canvas');
        canvas.width = canvas.height = iconSize;
        canvas.style.width = `${iconSize / devicePixelRatio}px`;
        new ItemPainter(contextOf(canvas), this.images).paint([icon], { x: 0, y: 0 }, iconSize);
        return make('li', canvas, make('b', value.toString()), make('span', titleText(name)));
    }
}
