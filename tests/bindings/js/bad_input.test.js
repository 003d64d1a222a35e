import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { LedgeError, loadRuntime, Runtime } from 'ledge-runtime';
import { bundle, level, write } from './support.js';

const runtime = await loadRuntime();
const otherRuntime = await loadRuntime();
const view = { left: 0, top: 0, width: 100, height: 100 };
const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

const refusals = [
    ['an empty file', () => runtime.parseGame('', 'x.json'), 'badFile', /x\.json.*empty/],
    ['broken JSON', () => runtime.parseGame('{\n"a" 1}', 'x.json'), 'badFile', /x\.json: line 2/],
    ['a bad field', () => runtime.parseGame(level([{ id: 'a', type: 'solid', rect: [0, 0, -1, 1] }])), 'badFile', /rect/],
    ['deep nesting', () => runtime.parseGame('['.repeat(1e6)), 'badFile', /nesting/],
    ['a file that is not there', () => runtime.parseGame(level([], { hero: 'ollie.json' })), 'badFile', /ollie\.json/],
    ['no contents', () => runtime.parseGame(null), 'badArgument', /contents/],
    ['a level as a replay', () => runtime.parseReplay(level(), 'r.json'), 'badFile', /r\.json.*ledge-replay/],
    ['a broken swap', (game) => game.swapLevel(0, '{'), 'badFile', /JSON/],
    ['a damaged save', (game) => game.restore(game.save().subarray(1)), 'badFile', /sav/],
    ['a level past the last', (game) => game.level(1), 'badArgument', /level/],
    ['an index that would wrap', (game) => game.level(2 ** 32), 'badArgument', /whole number/],
    ['a fraction of a coin', (game) => game.setCounter('coin', 0.5), 'badArgument', /whole number/],
    ['a share over 1', (game) => game.frame(view, 2), 'badArgument', /share/],
    ['a view with a side missing', (game) => game.frame({ left: 0, top: 0, width: 9 }), 'badArgument', /view/],
    ['a speed that is no number', (game) => game.launch(NaN, 0), 'badArgument', /./],
    ['an id with a NUL', (game) => game.remove('floor\0'), 'badArgument', /NUL/],
    ['no id', (game) => game.find(), 'badArgument', /string/],
    ['an unknown id', (game) => game.remove('roof'), 'notFound', /roof/],
    ['an unknown image', (game) => game.readImage('sky.png'), 'notFound', /sky\.png/],
    ['an unknown type', (game) => game.castRay({ x: 0, y: 0 }, { x: 1, y: 1 }, ['wall']), 'badArgument', /wall/],
    ["another runtime's game", (game) => game.assign(otherRuntime.parseGame(level())), 'badHandle', /runtime/],
    ['negative ticks', () => runtime.createReplay().append({}, -1), 'badArgument', /ticks/],
];
for (const [name, call, code, message] of refusals) {
    test(`refuses ${name}, and plays on`, () => {
        const game = runtime.parseGame(level());
        const hash = game.hash();
        assert.throws(() => call(game), { name: 'LedgeError', code, message });
        assert.equal(game.hash(), hash);
        game.step();
    });
}

test('a game that was disposed of refuses calls, and may be disposed of again', () => {
    const game = runtime.parseGame(level());
    game[Symbol.dispose]();
    game.dispose();
    assert.throws(() => game.step(), { code: 'badHandle' });
});

test('the stack holds the deepest level that the format allows', () => {
    const marker = (depth) => level([{ id: 'm', type: 'marker', position: [0, 0], properties: { a: nested(depth) } }]);
    let depth = 1;
    assert.throws(() => {
        for (; ; ++depth) assert.deepEqual(runtime.parseGame(marker(depth)).describe('m').properties.a, nested(depth));
    }, { code: 'badFile', message: /nesting/ });
    assert.ok(depth > 30);
});

test('a bundle that is cut short or has a byte changed either plays or is refused', () => {
    const bytes = readFileSync(bundle(write('small.json', level()), 'small.ledge'));
    for (let at = 0; at < bytes.length; at += Math.ceil(bytes.length / 200)) {
        assert.throws(() => runtime.parseGame(bytes.subarray(0, at)), { code: 'badFile' });
        try {
            const game = runtime.parseGame(bytes.with(at, bytes[at] ^ 0x55));
            game.frame(game.follow());
            game.dispose();
        } catch (error) {
            assert.ok(error instanceof LedgeError && error.code === 'badFile', `byte ${at}: ${error}`);
        }
    }
});

test('bytes that are no module are refused', async () => {
    await assert.rejects(Runtime.create(new Uint8Array(8)), WebAssembly.CompileError);
});
