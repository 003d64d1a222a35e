// Exports games with the real `ledge`, and opens them in Chromium from file://.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';

import { chromium } from 'playwright-core';

const patience = 120_000; // ms; only a failure waits this long
const scratch = mkdtempSync(join(tmpdir(), 'ledge-page-'));
let browser;

before(async () => {
    browser = await chromium.launch({
        executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
        args: ['--disable-gpu', '--disable-quic'],
    });
});

after(async () => {
    await browser?.close();
    rmSync(scratch, { recursive: true });
});

function ledge(...args) {
    return execFileSync(join(process.env.LEDGE_BIN, 'ledge'), args, { encoding: 'utf8' });
}

/** `files` gives each file's text or JSON by its path. The first is the game. */
export function exportGame(files) {
    const folder = mkdtempSync(join(scratch, 'game-'));
    for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
    }
    const game = { source: join(folder, Object.keys(files)[0]), html: join(folder, 'game.html') };
    ledge('export', game.source, '--to', 'web', '-o', game.html);
    return game;
}

/** The last line that `ledge run` prints for a saved run's replay. */
export function replayNatively(game, run) {
    const file = join(dirname(game.source), 'run.replay.json');
    writeFileSync(file, JSON.stringify(run.replay));
    return JSON.parse(ledge('run', game.source, '--replay', file));
}

/** Replaces the screen's refresh by `showFrames`, so that a test says when each frame comes. */
function takeOverFrames() {
    let waiting = [];
    let now = 0;
    globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
    globalThis.showFrames = (count, milliseconds) => {
        for (let frame = 0; frame < count; ++frame) {
            now += milliseconds;
            const due = waiting;
            waiting = [];
            for (const callback of due) callback(now);
        }
    };
}

/**
 * Opens the page, which must start unless it `fails`. The test fails if the page asks for any other file, breaks its own
 * security policy or throws. `prepare` runs in the page before its script; the other options are Playwright's.
 */
export async function openPage(test, game, { manualFrames = false, fails = false, prepare, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
    const url = pathToFileURL(game.html).href;
    const faults = [];
    context.setDefaultTimeout(patience);
    context.on('request', (request) => request.url() === url || faults.push(`request for ${request.url()}`));
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    test.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    if (manualFrames) await context.addInitScript(takeOverFrames);
    if (prepare) await context.addInitScript(prepare);
    const page = await context.newPage();
    await page.goto(url);
    await hasLoaded(page);
    assert.equal(await page.isVisible('#message'), fails, await page.textContent('#message'));
    return page;
}

export async function hasLoaded(page) {
    await page.getByText('Loading…').waitFor({ state: 'hidden' });
}

/** For a page that was opened with `manualFrames`. */
export function showFrames(page, count, milliseconds = 1000 / 60) {
    return page.evaluate((args) => globalThis.showFrames(...args), [count, milliseconds]);
}

/** The heading of the card that is showing, or null. */
export async function heading(page) {
    return (await page.isVisible('#heading')) ? page.textContent('#heading') : null;
}

/** Presses a button that saves the runs, and reads the download. */
export async function saveRuns(page, button = page.locator('#save')) {
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    return { fileName: download.suggestedFilename(), ...JSON.parse(readFileSync(await download.path(), 'utf8')) };
}

/** What the last run held, as the pairs of its replay. */
export async function savedInputs(page) {
    return (await saveRuns(page)).runs.at(-1).replay.inputs;
}

/** The same without the times, and without the stretches in which nothing was held. */
export async function savedButtons(page) {
    return (await savedInputs(page)).map(([, buttons]) => buttons).filter((buttons) => buttons !== '');
}
