import assert from 'node:assert/strict';
import { test } from 'node:test';

import { exportGame, heading, openPage, savedButtons, savedInputs, showFrames } from './exported_page.js';
import { floor, goal, level, step } from './levels.js';

const stepUp = exportGame({ 'step.json': level([floor, step, goal]) });
const ladder = { id: 'ladder', type: 'ladder', rect: [20, 0, 20, 160] };
const climbAndDash = exportGame({ 'climb.json': level([floor, ladder], { hero: { dashDistance: 60 } }) });

async function openAndStart(t, game, options = {}) {
    const page = await openPage(t, game, { manualFrames: true, ...options });
    await page.keyboard.press('Enter');
    await showFrames(page, 2);
    return page;
}

test('a tap between two ticks lasts for one, and the press that starts the game is no jump', async (t) => {
    const page = await openPage(t, stepUp, { manualFrames: true });
    await page.keyboard.down('Space');
    await showFrames(page, 5);
    await page.keyboard.up('Space');
    await showFrames(page, 5);
    await page.keyboard.press('Space');
    await showFrames(page, 5);
    assert.deepEqual(
        (await savedInputs(page)).filter(([, buttons]) => buttons !== ''),
        [[1, 'jump']],
    );
});

test('keys count by their place, whatever letter the layout gives them', async (t) => {
    const page = await openAndStart(t, stepUp);
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key: 'q' });
    await showFrames(page, 5);
    assert.deepEqual(await savedButtons(page), ['left']);
});

for (const [place, game, buttons] of [
    ['in the open jumps', stepUp, 'jump up'],
    ['at a ladder climbs', climbAndDash, 'up'],
]) {
    test(`up ${place}`, async (t) => {
        const page = await openAndStart(t, game);
        await page.keyboard.down('KeyW');
        await showFrames(page, 10);
        assert.deepEqual(await savedButtons(page), [buttons]);
    });
}

test('a gamepad starts, pauses and finishes a level', async (t) => {
    const prepare = () => {
        globalThis.navigator.getGamepads = () => [null, globalThis.pad ?? null];
    };
    const page = await openPage(t, stepUp, { manualFrames: true, prepare });
    const hold = async (axes, pressed, frames) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
        await page.evaluate((pad) => (globalThis.pad = pad), { axes, buttons });
        await showFrames(page, frames);
    };
    const [a, start, left] = [0, 9, 14];
    await hold([0.3, 0], [], 3);
    assert.equal(await heading(page), 'Meadow');
    await hold([0, 0], [left], 3);
    await hold([0, 0], [start], 3);
    assert.equal(await heading(page), 'Paused');
    await hold([0, 0], [], 1);
    await hold([0, 0], [start], 1);
    await hold([0.9, -0.3], [], 30);
    await hold([0.9, -0.3], [a], 120);
    assert.equal(await heading(page), 'Finished!');
    assert.deepEqual(await savedButtons(page), ['left', 'right', 'right jump']);
});

const touchButton = (page, control) => page.locator(`[data-control=${control}]`);
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const viewport of [
    { width: 320, height: 568 },
    { width: 740, height: 340 },
]) {
    const phone = { viewport, hasTouch: true, isMobile: true, manualFrames: true };

    test(`two thumbs finish a level at ${viewport.width} x ${viewport.height}`, async (t) => {
        const page = await openPage(t, stepUp, phone);
        await page.getByRole('button', { name: 'Play' }).tap();
        assert.equal(await touchButton(page, 'dash').isVisible(), false);
        const session = await page.context().newCDPSession(page);
        const touch = async (type, controls, frames) => {
            const boxes = await Promise.all(controls.map((control) => touchButton(page, control).boundingBox()));
            const touchPoints = boxes.map((box, id) => ({ id, x: box.x + box.width / 2, y: box.y + box.height / 2 }));
            await session.send('Input.dispatchTouchEvent', { type, touchPoints });
            for (const control of controls) await page.locator(`.held[data-control=${control}]`).waitFor();
            await showFrames(page, frames);
        };
        await touch('touchStart', ['left'], 3);
        await touch('touchMove', ['right'], 30);
        await touch('touchStart', ['right', 'jump'], 120);
        await touch('touchEnd', [], 1);
        assert.equal(await heading(page), 'Finished!');
        assert.deepEqual(await savedButtons(page), ['left', 'right', 'right jump']);
    });

    test(`all six touch buttons fit apart at ${viewport.width} x ${viewport.height}`, async (t) => {
        const page = await openPage(t, climbAndDash, phone);
        await showFrames(page, 1);
        const boxes = await Promise.all(
            (await page.locator('[data-control]:visible').all()).map((b) => b.boundingBox()),
        );
        assert.equal(boxes.length, 6);
        const picture = await page.locator('#view').boundingBox();
        for (const box of boxes) {
            assert.ok(box.x >= 0 && box.x + box.width <= viewport.width && box.y + box.height <= viewport.height);
            assert.equal(boxes.filter((other) => overlap(box, other)).length, 1);
            if (viewport.height > viewport.width) assert.ok(!overlap(box, picture));
        }
    });
}

test('without a touch screen there are no touch buttons', async (t) => {
    const page = await openPage(t, stepUp);
    assert.equal(await touchButton(page, 'jump').isVisible(), false);
});
