// bench.js SAMPLES NATIVE_TICK. All times are CPU time, and the least of several turns that the two sides take in turn.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { loadRuntime, Poses } from 'ledge-runtime';
import { gzippedSizes } from './size.js';

const [samples, nativeTick] = process.argv.slice(2);
const require = createRequire(import.meta.url);
const runtime = await loadRuntime();
const turns = 7;

/**
 * @param {number} count
 * @param {() => void} work
 * @returns {number} µs for each time that it is done
 */
function timeOf(count, work) {
    const began = process.cpuUsage();
    for (let i = 0; i < count; ++i) work();
    const { user, system } = process.cpuUsage(began);
    return (user + system) / count;
}

/** @param {(() => number)[]} sides */
function leastOf(...sides) {
    const times = Array.from({ length: turns }, () => sides.map((side) => side()));
    return sides.map((_, i) => Math.min(...times.map((turn) => turn[i])));
}

/** @param {string} name */
function compareTicks(name) {
    const [level, replay] = ['json', 'replay.json'].map((suffix) => join(samples, name, `${name}.${suffix}`));
    const start = runtime.parseGame(readFileSync(level));
    const game = start.copy();
    const held = [...runtime.parseReplay(readFileSync(replay))];
    const rounds = Math.ceil(50_000 / held.length);
    const [wasm, native] = leastOf(
        () => timeOf(rounds, () => {
            game.assign(start);
            for (const buttons of held) game.step(buttons);
        }),
        () => {
            const [seconds, hash] = execFileSync(nativeTick, [level, replay, `${rounds}`], { encoding: 'utf8' }).split(/\s/);
            assert.equal(hash, game.hash());
            return (Number(seconds) * 1e6) / rounds;
        },
    ).map((time) => time / held.length);
    console.log(`  ${name.padEnd(18)}${wasm.toFixed(2)} µs, native ${native.toFixed(2)} µs: ${(wasm / native).toFixed(2)}x`);
}

/** On a 256 px grid, 100 to a row. */
const places = Array.from({ length: 1000 }, (_, i) => [200 + 256 * (i % 100), 200 + 256 * Math.floor(i / 100)]);

/** A step, and the reading of every pose. */
function ledgePlatforms() {
    const motion = { kind: 'path', speed: 60, nodes: [{ at: [0, 0] }, { at: [100, 0] }] };
    const objects = places.map((position, i) => ({ id: `p${i}`, type: 'platform', position, motion }));
    const game = runtime.parseGame(JSON.stringify(
        { format: 'ledge-level', version: 2, bounds: [0, 0, 26_000, 3000], spawn: places[0], objects }));
    const drawn = new Float64Array(places.length);
    return () => {
        game.step();
        const { count, values } = game.poses();
        for (let i = 0; i < count; ++i) drawn[i] = values[Poses.stride * i] + values[Poses.stride * i + 1];
    };
}

/**
 * A step of as many immovable bodies that go back and forth, with no collider and no sprites to update.
 * @param {string} phaser The package's name.
 * @param {{useTree?: boolean}} settings
 */
function arcadePlatforms(phaser, settings) {
    const arcade = join(require.resolve(`${phaser}/package.json`), '../src/physics/arcade');
    const [World, Body] = ['World', 'Body'].map((name) => require(join(arcade, name)));
    const world = new World({ sys: { scale: { width: 26_000, height: 3000 } } }, settings);
    const bodies = places.map(([x, y]) => {
        const body = new Body(world).setSize(96, 16, false).setImmovable().setAllowGravity(false);
        body.position.set(x, y);
        return world.add(body);
    });
    let tick = 0;
    return () => {
        if (tick++ % 100 === 0) for (const body of bodies) body.setVelocityX(body.velocity.x > 0 ? -60 : 60);
        world.step(1 / 60);
    };
}

console.log('A tick in WebAssembly, called from JavaScript, against one of the C++ library (target: at most 1.5x)');
for (const name of readdirSync(samples)) if (existsSync(join(samples, name, `${name}.replay.json`))) compareTicks(name);

console.log('A tick and all poses of 1,000 platforms, against a step of Arcade physics (target: 5x faster)');
const peers = [['phaser3', {}], ['phaser', {}], ['phaser', { useTree: false }]];
const works = [ledgePlatforms(), ...peers.map(([phaser, settings]) => arcadePlatforms(phaser, settings))];
const [ours, ...theirs] = leastOf(...works.map((work) => () => timeOf(1000, work)));
console.log(`  Ledge ${ours.toFixed(1)} µs`);
peers.forEach(([phaser, settings], i) => {
    const name = `Phaser ${require(`${phaser}/package.json`).version}${settings.useTree === false ? ', with no tree' : ''}`;
    console.log(`  ${name} ${theirs[i].toFixed(1)} µs: Ledge is ${(theirs[i] / ours).toFixed(1)}x as fast`);
});

const { wasm, script } = await gzippedSizes();
console.log(`Gzipped (target: under 400,000 bytes)\n  ledge.wasm ${wasm} + script ${script} = ${wasm + script} bytes`);
