import assert from 'node:assert/strict';
import { test } from 'node:test';

import { exportGame, heading, openPage, replayNatively, savedInputs, saveRuns, showFrames } from './exported_page.js';
import { coin, floor, goal, level, project, step } from './levels.js';

test('keys finish a level in real time, and `ledge run` agrees with the saved run', async (t) => {
    const game = exportGame({ 'meadow.json': level([floor, step, goal]) });
    const page = await openPage(t, game);
    assert.equal(await heading(page), 'Meadow');
    await page.getByRole('button', { name: 'Play' }).click();
    await page.keyboard.down('ArrowRight');
    for (let jumps = 0; (await heading(page)) === null; ++jumps) {
        assert.ok(jumps < 500, 'the hero never came to the goal');
        await page.keyboard.press('Space', { delay: 200 });
    }
    assert.equal(await heading(page), 'Finished!');

    const saved = await saveRuns(page, page.locator('#card').getByRole('button', { name: 'Save 1 run' }));
    const [run] = saved.runs;
    const native = replayNatively(game, run);
    assert.deepEqual([saved.fileName, saved.game, run.finished], ['meadow.runs.json', 'Meadow', true]);
    assert.deepEqual([native.hash, native.finished], [run.hash, true]);
    const [, minutes, seconds] = /^(\d+):(\d\d\.\d\d)time0deaths$/.exec(await page.textContent('#results'));
    assert.ok(Math.abs(minutes * 60 + Number(seconds) - native.tick / 60) < 0.006);
});

test('keys finish a project of two levels in real time', async (t) => {
    const game = exportGame({
        'project.json': project('Two Fields', ['one.json', 'more/two.json']),
        'one.json': level([floor, coin, goal]),
        'more/two.json': level([floor, coin, goal], { name: '', tickRate: 120 }),
    });
    const page = await openPage(t, game);
    assert.equal(await heading(page), 'Two Fields');
    await page.keyboard.down('KeyD');
    await page.getByText('The End').waitFor();
    assert.match(await page.textContent('#results'), /0deaths2coin$/);

    const { game: name, runs } = await saveRuns(page);
    assert.equal(name, 'Two Fields');
    assert.deepEqual(
        runs[0].lives.map((life) => `${life.level} ${life.end}`),
        ['one.json goal', 'more/two.json goal'],
    );
    assert.equal(replayNatively(game, runs[0]).hash, runs[0].hash);
});

const field = exportGame({ 'field.json': level([floor, coin]) });
const ticksOf = (inputs) => inputs.reduce((sum, [ticks]) => sum + ticks, 0);

test('it shows counters and the name of the level, pauses and restarts', async (t) => {
    const page = await openPage(t, field, { manualFrames: true });
    await page.keyboard.down('ArrowRight');
    await showFrames(page, 60);
    assert.equal(await page.textContent('#counters'), '1coin');
    assert.equal(await page.locator('#level-name:visible').textContent(), 'Meadow');

    await page.keyboard.press('KeyP');
    assert.equal(await heading(page), 'Paused');
    await showFrames(page, 600);
    await page.keyboard.press('Enter');
    await showFrames(page, 120);
    assert.equal(await page.isVisible('#level-name'), false);
    assert.ok(Math.abs(ticksOf(await savedInputs(page)) - 179) <= 1);

    await page.keyboard.up('ArrowRight');
    await page.keyboard.press('KeyR');
    await showFrames(page, 2);
    assert.deepEqual([await heading(page), await page.textContent('#counters')], [null, '0coin']);
});

test('losing the focus pauses it and lets go of the keys', async (t) => {
    const page = await openPage(t, field, { manualFrames: true });
    await page.keyboard.down('ArrowRight');
    await showFrames(page, 10);
    await page.evaluate(() => globalThis.dispatchEvent(new Event('blur')));
    assert.equal(await heading(page), 'Paused');
    await page.keyboard.press('Enter');
    await showFrames(page, 10);
    assert.equal((await savedInputs(page)).at(-1)[1], '');
});

test('a second is 60 ticks at any refresh rate, and a stall is not made up for', async (t) => {
    const page = await openPage(t, field, { manualFrames: true });
    await page.keyboard.down('ArrowLeft');
    await showFrames(page, 1);
    for (const [frames, milliseconds, ticks] of [
        [24, 1000 / 24, 60],
        [75, 1000 / 75, 60],
        [144, 1000 / 144, 60],
        [1, 5000, 15],
    ]) {
        await page.keyboard.press('KeyR');
        await showFrames(page, frames, milliseconds);
        assert.ok(Math.abs(ticksOf(await savedInputs(page)) - ticks) <= 1, `frames of ${milliseconds} ms`);
    }
});

test('a button fills the screen', async (t) => {
    const page = await openPage(t, field);
    await page.getByRole('button', { name: 'Full screen' }).click();
    await page.waitForFunction(() => globalThis.document.fullscreenElement !== null);
});
