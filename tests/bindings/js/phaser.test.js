// Plays the Phaser sample in Chromium, on both releases of Phaser. Screenshots are left in web/screenshots.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { bundle, ferry, ledge, level, source, write } from './support.js';

const web = join(process.env.LEDGE_BUILD, 'web');
const tour = source('samples/tour/tour.json');
const block = (id, color, rect, more) => ({ id, type: 'solid', color, rect, ...more });
write('first.json', level([
    block('back', '#ff0000', [300, 100, 100, 100]),
    block('middle', '#00ff00', [320, 120, 100, 100]),
    block('front', '#0000ff', [340, 140, 100, 100]),
    ferry('ferry', 600),
    { id: 'exit', type: 'goal', rect: [800, 340, 40, 60] },
]));
write('second.json', level([], { name: 'Second', view: [480, 270] }));
const project = { format: 'ledge-project', version: 1, levels: ['first.json', 'second.json'] };
const games = {
    tour: bundle(tour, 'tour.ledge'),
    blocks: bundle(write('blocks.json', JSON.stringify(project)), 'blocks.ledge'),
    broken: write('broken.ledge', level([{ id: 'a', type: 'dragon' }])),
};

/** /PHASER/GAME/ is the sample's folder, with that Phaser installed and that bundle as game.ledge. */
function fileAt(url) {
    const [, phaser, game, path] = /^\/(\w+)\/(\w+)\/(.*)/.exec(url);
    if (path === 'game.ledge') return games[game];
    if (path.startsWith('node_modules/')) return join(web, path.replace(/^node_modules\/phaser/, `node_modules/${phaser}`));
    return join(web, 'samples/phaser', path || 'index.html');
}

const server = createServer(async (request, response) => {
    const file = fileAt(request.url);
    response.setHeader('content-type', { '.js': 'text/javascript', '.html': 'text/html' }[extname(file)] ?? '');
    response.end(await readFile(file));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const browser = await chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-quic', '--enable-unsafe-swiftshader'],
});
after(async () => {
    await browser.close();
    server.close();
});

async function open(t, phaser, game) {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
    page.setDefaultTimeout(120_000);  // only a failure waits this long
    t.after(() => page.close());
    const failure = once(page, 'pageerror').then(([error]) => error);
    await page.goto(`http://127.0.0.1:${server.address().port}/${phaser}/${game}/`);
    return { page, failure };
}

/** Opens the sample and runs `steps` on it, with its scene and its play as globals. Any error in the page fails. */
async function playing(t, phaser, game, steps) {
    const { page, failure } = await open(t, phaser, game);
    const started = page.evaluate(async () => {
        const { phaser } = await import('./game.js');
        globalThis.nextFrame = () => new Promise((resolve) => phaser.events.once('postrender', resolve));
        while (!phaser.scene.getScene('level')?.play) await globalThis.nextFrame();
        globalThis.scene = phaser.scene.getScene('level');
        globalThis.play = globalThis.scene.play;
        await globalThis.nextFrame();
    });
    await Promise.race([started.then(() => steps(page)), failure.then((error) => Promise.reject(error))]);
}

/* global scene, play, nextFrame, heard */

function colorsAt(page, ...points) {
    return page.evaluate(async (points) => {
        const image = await new Promise((resolve) => scene.renderer.snapshot(resolve));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const strongest = ([red, green, blue]) => (red > 160 ? 'r' : '') + (green > 160 ? 'g' : '') + (blue > 160 ? 'b' : '');
        return points.map(([x, y]) => strongest(context.getImageData(x, y, 1, 1).data));
    }, points);
}

for (const [phaser, release] of [['phaser3', '3'], ['phaser', '4']]) {
    test(`Phaser ${release}: keys play the tour as ledge run does`, (t) => playing(t, phaser, 'tour', async (page) => {
        await page.evaluate(async () => {
            const { loadRuntime } = await import('./node_modules/ledge-runtime/dist/index.js');
            const replay = (await loadRuntime()).createReplay();
            globalThis.heard = { replay, events: [], release: (await import('phaser')).VERSION[0] };
            play.game.restart();
            play.on('tick', (buttons) => replay.append(buttons));
            for (const type of ['jumped', 'died']) play.on(type, (event) => heard.events.push(`${type} ${event.cause}`));
        });
        await page.screenshot({ path: join(web, 'screenshots', `phaser-${release}.png`) });
        await page.keyboard.press('Space');
        await page.waitForFunction(() => heard.events.length > 0);
        await page.keyboard.down('ArrowRight');
        await page.waitForFunction(() => heard.events.includes('died hazard'));
        await page.keyboard.up('ArrowRight');

        const run = await page.evaluate(() => ({ ...heard, replay: heard.replay.format(), hash: play.game.hash() }));
        assert.deepEqual([run.release, run.events[0]], [release, 'jumped none']);
        assert.equal(run.hash, JSON.parse(ledge('run', tour, '--replay', write('keys.json', run.replay))).hash);
    }));

    test(`Phaser ${release}: a game's sprites take their objects' places`, (t) => playing(t, phaser, 'blocks', async (page) => {
        const points = [[310, 110], [330, 130], [390, 190], [410, 130]];
        assert.deepEqual(await colorsAt(page, ...points), ['r', 'g', 'b', 'g']);
        await page.evaluate(() => {
            globalThis.heard = { events: [], rider: play.attach('ferry', scene.add.circle(0, 0, 4)) };
            play.attach('middle', scene.add.rectangle(0, 0, 90, 90, 0xffff00).setOrigin(0.6, 0.5));
        });
        assert.deepEqual(await colorsAt(page, ...points), ['r', 'rg', 'b', ''], 'between its neighbours, and no green');

        const lags = await page.evaluate(async () => {
            const lags = [];
            for (let frame = 0; frame < 8; ++frame) {
                await nextFrame();
                lags.push(Math.abs(play.game.find('ferry').position.x - heard.rider.x));
            }
            return lags;
        });
        assert.ok(lags.every((lag) => lag < 1.001) && lags.some((lag) => lag > 0), `blended within a tick: ${lags}`);

        await page.evaluate(() => {
            heard.hero = play.attachToHero(scene.add.rectangle(0, 0, 10, 10, 0xff00ff));
            play.on('level', ({ name }) => heard.events.push(name));
            play.on('died', () => heard.events.push('died'));
            play.once('level', () => play.game.kill());
            play.game.teleport(820, 400);
        });
        await page.waitForFunction(() => heard.events.length === 2);
        assert.deepEqual(
            await page.evaluate(() => [heard.events, heard.rider.active, heard.hero.x, scene.cameras.main.zoom]),
            [['Second', 'died'], false, 100, 2]);

        const left = await page.evaluate(async () => {
            scene.scene.stop('status').restart();
            while (scene.play === play) await nextFrame();
            await nextFrame();
            return [scene.play.game.progress().level, play.listenerCount('died')];
        });
        assert.deepEqual(left, [0, 0], 'a restarted scene plays afresh');
    }));

    test(`Phaser ${release}: a broken bundle gives its cause`, async (t) => {
        assert.match((await (await open(t, phaser, 'broken')).failure).message, /game\.ledge.*dragon/);
    });
}
