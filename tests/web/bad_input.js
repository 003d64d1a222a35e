import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';

import { exportGame, heading, openPage, saveRuns, showFrames } from './exported_page.js';
import { coin, floor, goal, level, project } from './levels.js';

test('names and texts stay text', async (t) => {
    const name = '</script></title><!--<img src=x> &amp; $& @LEDGE_BUNDLE@ "猫"';
    const sign = { id: 'sign', type: 'marker', rect: [100, 40, 100, 20], text: name };
    const game = exportGame({
        'project.json': project(name, ['a.json']),
        'a.json': level([floor, { ...coin, counter: '<img src=x>' }, sign, goal], { name }),
    });
    const page = await openPage(t, game, { manualFrames: true });
    assert.deepEqual([await page.title(), await heading(page)], [name, name]);
    await page.keyboard.down('ArrowRight');
    await showFrames(page, 20);
    assert.equal(await page.textContent('#level-name'), name);
    assert.equal(await page.textContent('#counters'), '1<img src=x>');
    await showFrames(page, 120);
    assert.equal(await page.textContent('#caption'), name);
    assert.equal(await page.locator('img').count(), 0);
    const saved = await saveRuns(page);
    assert.equal(saved.game, name);
    assert.equal(saved.fileName, 'script-title-img-src-x-amp-ledge-bundle-猫.runs.json');
});

const plain = exportGame({ 'a.json': level([floor, goal]) });
const bundleStart = /(?<=id="bundle"[^>]*>)/;

for (const [damage, spoil] of [
    ['cut short', (bundle) => bundle.slice(0, 400)],
    ['not base64', (bundle) => `?${bundle}`],
    ['no bundle', () => 'AAAA</script>'],
]) {
    test(`a page whose game is ${damage} says that it is damaged`, async (t) => {
        const [head, bundle] = readFileSync(plain.html, 'utf8').split(bundleStart);
        const html = `${plain.html}.spoilt.html`;
        writeFileSync(html, head + spoil(bundle));
        const page = await openPage(t, { html }, { fails: true });
        assert.match(await page.locator('#message:visible').textContent(), /^This file is damaged/);
    });
}

test('a browser without WebAssembly is told so', async (t) => {
    const page = await openPage(t, plain, { fails: true, prepare: () => delete globalThis.WebAssembly });
    assert.match(await page.locator('#message:visible').textContent(), /needs WebAssembly/);
});
