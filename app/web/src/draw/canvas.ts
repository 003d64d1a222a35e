import type { Color } from 'ledge-runtime';

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const context = canvas.getContext('2d');
    if (context === null) throw new Error('The browser gave no canvas to draw on.');
    return context;
}

/** Without its alpha. */
export function cssColor({ red, green, blue }: Color): string {
    return '#' + ((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0');
}
