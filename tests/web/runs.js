import assert from 'node:assert/strict';
import { test } from 'node:test';

import { exportGame, hasLoaded, openPage, replayNatively, saveRuns, showFrames } from './exported_page.js';
import { floor, level, spikes } from './levels.js';

const deadly = exportGame({ 'deadly.json': level([floor, spikes]) });

async function runRight(page, frames) {
    await page.keyboard.down('ArrowRight');
    await showFrames(page, frames);
    await page.keyboard.up('ArrowRight');
}

test('a run has each life, with its trail and its end', async (t) => {
    const page = await openPage(t, deadly, { manualFrames: true });
    await runRight(page, 30);
    await showFrames(page, 120);
    const [run] = (await saveRuns(page)).runs;
    const [first, second] = run.lives;
    assert.deepEqual([run.finished, run.lives.length], [false, 2]);
    assert.deepEqual([first.level, first.end, first.cause], ['deadly.json', 'died', 'hazard']);
    assert.ok(first.at[0] > 80 && first.at[0] < 100);
    assert.deepEqual(first.trail, [[30, 160, ...first.at]]);
    assert.deepEqual([second.end, second.at], ['stopped', [30, 160]]);
    const native = replayNatively(deadly, run);
    assert.deepEqual([native.hash, native.deaths], [run.hash, 1]);
});

test('a portal breaks the trail', async (t) => {
    const portal = { id: 'in', type: 'portal', rect: [60, 120, 10, 40], to: 'out' };
    const exit = { id: 'out', type: 'marker', rect: [200, 120, 20, 40] };
    const page = await openPage(t, exportGame({ 'a.json': level([floor, portal, exit]) }), { manualFrames: true });
    await runRight(page, 30);
    const [before, after] = (await saveRuns(page)).runs[0].lives[0].trail;
    assert.ok(before.at(-2) < 70 && after[0] >= 200);
});

test('runs outlast a restart and a reload, and one with no press is dropped', async (t) => {
    const page = await openPage(t, deadly, { manualFrames: true });
    await page.keyboard.press('Enter');
    await showFrames(page, 10);
    assert.equal(await page.isVisible('#save'), false);
    await page.keyboard.press('KeyR');
    await runRight(page, 10);
    await page.keyboard.press('KeyR');
    await runRight(page, 15);
    await page.reload();
    await hasLoaded(page);
    await showFrames(page, 1);
    const { runs } = await saveRuns(page, page.getByRole('button', { name: 'Save 2 runs' }));
    assert.equal(new Set(runs.map((run) => run.id)).size, 2);
});

test('runs can be saved where storage is forbidden', async (t) => {
    const prepare = () => {
        Object.defineProperty(globalThis, 'localStorage', {
            get() {
                throw new DOMException('Denied', 'SecurityError');
            },
        });
    };
    const page = await openPage(t, deadly, { manualFrames: true, prepare });
    await runRight(page, 10);
    assert.equal((await saveRuns(page)).runs.length, 1);
});
