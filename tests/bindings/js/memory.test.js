import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadRuntime } from 'ledge-runtime';
import { ferry, level } from './support.js';

const ferries = (count) => Array.from({ length: count }, (_, i) => ferry(`p${i}`, i % 900, 100));

test('what was read before the memory grew is still there after', async () => {
    const runtime = await loadRuntime();
    const small = runtime.parseGame(level([ferry('a')]));
    const [poses, saved, before] = [small.poses(), small.save(), runtime.memoryBytes];

    const large = runtime.parseGame(level(ferries(20_000)));
    assert.equal(large.poses().id(19_999), 'p19999');
    assert.equal(large.objects({ left: -100, top: 0, width: 2000, height: 200 }).length, 20_000);
    assert.ok(runtime.memoryBytes > before);

    assert.deepEqual([poses.id(0), poses.x(0)], ['a', 400]);
    small.restore(saved);
    assert.equal(small.hero().position.x, 100);
});

test('disposing, and failing to load, leave nothing behind', async () => {
    const runtime = await loadRuntime();
    const [good, bad] = [level(ferries(300)), level([...ferries(300), ferry('p0')])];
    const rounds = (count) => {
        for (let i = 0; i < count; ++i) {
            runtime.parseGame(good).dispose();
            assert.throws(() => runtime.parseGame(bad), { code: 'badFile' });
        }
        return runtime.memoryBytes;
    };
    assert.equal(rounds(3), rounds(60));
});

test('a refusal gives back the stack that it used', async () => {
    const game = (await loadRuntime()).parseGame(level());
    for (let i = 0; i < 10_000; ++i) assert.throws(() => game.hero(2), { code: 'badArgument' });
    assert.equal(game.hero().position.x, 100);
});

test('the garbage collector frees games that were dropped', async () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    const runtime = await loadRuntime();
    const text = level(ferries(2000));
    const rounds = async (count) => {
        for (let i = 0; i < count; ++i) {
            runtime.parseGame(text);
            await setImmediate();
            collect();
            await setImmediate();
        }
        return runtime.memoryBytes;
    };
    const settled = await rounds(3);
    assert.ok(await rounds(20) < 2 * settled);
});
