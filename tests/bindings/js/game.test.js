import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadRuntime, Poses } from 'ledge-runtime';
import { bundle, ferry, ledge, level, play, source, write } from './support.js';

const runtime = await loadRuntime();
const everywhere = { left: 0, top: 0, width: 960, height: 540 };
const coin = { id: 'coin é🙂', type: 'pickup', rect: [150, 380, 16, 16], properties: { worth: [1, 2] } };
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

test('each tick is that of ledge run', () => {
    const file = source('tests/frozen/level-v2-pieces.json');
    const replay = runtime.createReplay();
    for (let i = 0; i < 20; ++i) {
        replay.append({ right: true }, 20);
        replay.append({ right: true, jump: true, up: i % 2 === 0, dash: i % 3 === 0 }, 10);
        replay.append({ left: true, down: true }, 2);
    }
    const trace = ledge('run', file, '--replay', write('run.json', replay.format()), '--trace', '--watch', 'slime');
    const game = runtime.parseGame(readFileSync(file));
    for (const line of trace.trim().split('\n').map(JSON.parse)) {
        const { position, state, on } = game.hero();
        const slime = game.find('slime');
        assert.deepEqual(
            [game.progress().tick, game.hash(), [position.x, position.y], state, on || null, slime.present],
            [line.tick, line.hash, line.hero.position, line.hero.state, line.hero.on, line.objects.slime.present]);
        assert.deepEqual(game.events().map((event) => event.type), line.events.map((event) => event.type));
        game.step(replay.at(line.tick));
    }
    assert.equal(game.progress().tick, replay.ticks + 1);
});

test('a level may use the built-in prefabs and materials', () => {
    const text = level([
        { id: 'wheel', type: 'prefab', source: ':wheel-of-gondolas', position: [600, 200] },
        { id: 'land', type: 'terrain', position: [0, 0], legend: { '#': { shape: 'full' } }, rows: ['##', '##'] },
    ]);
    const game = runtime.parseGame(text);
    play(game, 60);
    assert.equal(game.hash(), JSON.parse(ledge('run', write('built-in.json', text), '--ticks', '60')).hash);
    assert.ok(game.frame(everywhere).some((item) => item.object === 'land'));

    const bundled = runtime.parseGame(readFileSync(bundle(write('built-in.json', text), 'built-in.ledge')));
    const tile = bundled.frame(everywhere).find((item) => item.object === 'land');
    assert.equal(Buffer.from(bundled.readImage(tile.image)).toString('latin1', 1, 4), 'PNG');
});

test('a project goes on from level to level', () => {
    write('a.json', level([{ id: 'exit', type: 'goal', rect: [130, 350, 20, 50] }], { name: 'First' }));
    write('b.json', level([], { name: 'Second', tickRate: 120, view: [480, 270] }));
    const project = JSON.stringify({ format: 'ledge-project', version: 1, name: 'Two', levels: ['a.json', 'b.json'] });
    const game = runtime.parseGame(readFileSync(bundle(write('two.json', project), 'two.ledge')));
    assert.equal(game.progress().nextLevel, undefined);
    for (let tick = 0; tick < 100 && !game.progress().levelFinished; ++tick) game.step({ right: true });
    assert.equal(game.progress().nextLevel, 1);
    game.step();
    const { name, levelCount, levelTick, finished } = game.progress();
    assert.deepEqual([name, levelCount, levelTick, finished], ['Two', 2, 0, false]);
    assert.deepEqual(game.level(),
        { index: 1, name: 'Second', path: 'b.json', tickRate: 120, bounds: everywhere, view: { x: 480, y: 270 } });
    game.restart();
    assert.equal(game.level().name, 'First');
});

test('poses and objects are blended between ticks', () => {
    const game = runtime.parseGame(level([ferry('a'), ferry('b', 500, 200)]));
    play(game, 10);
    const poses = game.poses(0.5);
    assert.deepEqual([poses.count, poses.id(1), poses.y(1), poses.angle(1), poses.isPresent(1)], [2, 'b', 200, 0, true]);
    near(poses.x(1), 509.5);
    assert.equal(poses.values[Poses.stride], poses.x(1));
    near(game.find('a', 0.25).position.x, 409.25);
    near(game.objects(everywhere, 0).find((object) => object.id === 'a').box.left, 359);
    assert.throws(() => poses.x(2), RangeError);
    game.remove('b');
    assert.equal(game.poses().isPresent(1), false);
});

test('objects can be asked about', () => {
    const game = runtime.parseGame(level([coin]));
    assert.equal(game.find('nothing'), undefined);
    assert.deepEqual(game.shapes(everywhere).map((object) => object.type).sort(), ['pickup', 'solid']);
    assert.deepEqual(game.outline(coin.id)[2], { x: 166, y: 396 });
    assert.deepEqual(game.describe(coin.id).properties, coin.properties);

    const [from, to] = [{ x: 158, y: 0 }, { x: 158, y: 500 }];
    const hit = game.castRay(from, to);
    assert.equal(hit.object.id, 'floor');
    near(hit.point.y, 400);
    near(hit.normal.y, -1);
    assert.equal(game.castRay(from, to, ['enemy', 'pickup']).object.id, coin.id);
    assert.equal(game.castRay(from, to, ['enemy']), undefined);
});

test('events and counters tell of a pickup', () => {
    const game = runtime.parseGame(level([coin]));
    assert.deepEqual(play(game, 40, { right: true }).filter((event) => event.type === 'collected'),
        [{ type: 'collected', cause: 'none', object: coin.id }]);
    assert.equal(game.counter('coin'), 1);
    game.setCounter('coin', 1e9);
    assert.deepEqual(game.counters().map(({ name, value }) => [name, value]), [['coin', 1e9]]);
});

test('a game can make its own changes', () => {
    const motion = { kind: 'path', start: 'onBoard', nodes: [{ at: [0, 0] }, { at: [0, 200] }] };
    const sinker = { id: 'sinker', type: 'platform', position: [700, 100], motion };
    const game = runtime.parseGame(level([sinker]));
    game.teleport(300, 200);
    game.launch(120, -500);
    assert.deepEqual([game.hero().position, game.hero().velocity], [{ x: 300, y: 200 }, { x: 120, y: -500 }]);
    game.trigger('sinker');
    play(game, 60);
    assert.ok(game.find('sinker').position.y > 100);
    game.kill();
    assert.equal(game.hero().state, 'dead');
    game.swapLevel(0, level([coin]));
    assert.deepEqual([game.find('sinker'), game.find(coin.id).type, game.progress().deaths], [undefined, 'pickup', 1]);
});

test('up is of use only in a level with a ladder', () => {
    const ladder = { id: 'ladder', type: 'ladder', rect: [500, 200, 32, 200] };
    assert.deepEqual([[], [ladder]].map((objects) => runtime.parseGame(level(objects)).usedButtons().up), [false, true]);
});

test('numbers are written as they were read', () => {
    const properties = { numbers: [0.1, -12.5, 1 / 3, 100, 1e-6, 2.5e-7, 1e21, 5e-324, 1.7976931348623157e308] };
    const game = runtime.parseGame(level([{ id: 'm', type: 'marker', position: [0, 0], properties }]));
    assert.deepEqual(game.describe('m').properties, properties);
});

test('a copy, an assignment and a save each go back', () => {
    const game = runtime.parseGame(level([coin]));
    play(game, 5, { right: true });
    const [copy, saved, hash] = [game.copy(), game.save(), game.hash()];
    for (const goBack of [() => game.assign(copy), () => game.restore(saved)]) {
        play(game, 40, { right: true });
        assert.notEqual(game.hash(), hash);
        goBack();
        assert.equal(game.hash(), hash);
    }
});

test('a frame lists from back to front, in items that it uses again', () => {
    const game = runtime.parseGame(level([{ id: 'red', type: 'solid', rect: [300, 300, 40, 20], color: '#ff0000' }]));
    const items = game.frame(game.follow());
    assert.deepEqual([items[0].subject, items.at(-1).subject], ['background', 'hero']);
    const red = items.find((item) => item.object === 'red');
    assert.deepEqual(red.color, { red: 255, green: 0, blue: 0, alpha: 255 });
    const [first, count] = [items[0], items.length];
    assert.ok(game.frame({ left: 800, top: 0, width: 10, height: 10 }).length < count);
    assert.equal(game.frame(everywhere)[0], first);
});

test('a replay reads back what it wrote', () => {
    const replay = runtime.createReplay();
    replay.append({ left: true }, 2);
    replay.append({ jump: true }, 5);
    replay.truncate(3);
    const held = (buttons) => Object.keys(buttons).filter((name) => buttons[name]);
    assert.deepEqual([...runtime.parseReplay(replay.format())].map(held), [['left'], ['left'], ['jump']]);
    assert.deepEqual(held(replay.at(3)), []);
});
