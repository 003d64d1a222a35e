import assert from 'node:assert/strict';
import { test } from 'node:test';

import { exportGame, openPage, showFrames } from './exported_page.js';
import { floor, level } from './levels.js';

const [white, blue] = ['255 255 255', '0 0 255'];
/** 4 x 4 px of white and blue, as a text PPM. */
const chequer = `P3 4 4 255 ${`${white} ${blue} `.repeat(2).concat(`${blue} ${white} `.repeat(2)).repeat(2)}`;

/** Tiles, plain and flipped, over a red background in the top half of the view. */
function tiledWall(look = {}) {
    const tile = { image: 'tile.ppm', crop: [0, 0, 4, 4] };
    const legend = { a: { shape: 'none', tile }, b: { shape: 'none', tile: { ...tile, flipX: true } } };
    const rows = Array.from({ length: 25 }, () => 'ab'.repeat(40));
    const wall = { id: 'wall', type: 'terrain', position: [0, 0], cell: [4, 4], legend, rows, ...look };
    return exportGame({ 'a.json': level([floor, wall], { art: { background: '#ff0000' } }), 'tile.ppm': chequer });
}

/** Every colour in the top half of the canvas. */
function colorsOfWall(canvas) {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height / 2);
    const colors = new Set(new Uint32Array(data.buffer));
    return [...colors].map((color) => [color & 255, (color >> 8) & 255, (color >> 16) & 255].join(' ')).sort();
}

test('2,000 tiles have hard edges and no seams, on a canvas px for each of the screen', async (t) => {
    const game = tiledWall();
    for (const deviceScaleFactor of [1, 1.25, 3]) {
        const page = await openPage(t, game, { manualFrames: true, deviceScaleFactor });
        for (const width of [500, 628]) {
            await page.setViewportSize({ width, height: 400 });
            await showFrames(page, 1);
            const canvas = page.locator('#view');
            assert.equal(await canvas.evaluate((view) => view.width), width * deviceScaleFactor);
            assert.deepEqual(await canvas.evaluate(colorsOfWall), [blue, white]);
        }
    }
});

test('a tint multiplies the colours', async (t) => {
    const page = await openPage(t, tiledWall({ color: '#20c080' }), { manualFrames: true });
    await showFrames(page, 1);
    assert.deepEqual(await page.locator('#view').evaluate(colorsOfWall), ['0 0 128', '32 192 128']);
});

test('frames between two ticks differ', async (t) => {
    const page = await openPage(t, exportGame({ 'a.json': level([floor], { tickRate: 10 }) }), { manualFrames: true });
    await page.keyboard.down('ArrowRight');
    await showFrames(page, 20);
    const pictures = new Set();
    for (let frame = 0; frame < 6; ++frame) {
        await showFrames(page, 1);
        pictures.add(await page.locator('#view').evaluate((canvas) => canvas.toDataURL()));
    }
    assert.equal(pictures.size, 6);
});
