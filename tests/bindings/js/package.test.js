// The package as a user gets it: installed from its .tgz in a folder of its own.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzippedSizes } from '../../../core/bindings/js/bench/size.js';
import { bundle, ledge, scratch, source, write } from './support.js';

const web = join(process.env.LEDGE_BUILD, 'web');
const run = (program, ...args) => execFileSync(program, args, { cwd: scratch, encoding: 'utf8' });
write('package.json', '{"type": "module"}');
run('npm', 'install', '--offline', '--no-audit', join(web, readdirSync(web).find((name) => name.endsWith('.tgz'))));

test('it replays a sample to the native hash', () => {
    const [tour, replay] = [source('samples/tour/tour.json'), source('samples/tour/tour.replay.json')];
    const script = write('replay.js', `
        import { readFileSync } from 'node:fs';
        import { loadRuntime } from 'ledge-runtime';
        const runtime = await loadRuntime();
        const game = runtime.parseGame(readFileSync(process.argv[2]));
        for (const buttons of runtime.parseReplay(readFileSync(process.argv[3])))
            if (!game.progress().finished) game.step(buttons);
        console.log(game.hash(), runtime.version);`);
    const [hash, version] = run(process.execPath, script, bundle(tour, 'tour.ledge'), replay).trim().split(' ');
    assert.equal(hash, JSON.parse(ledge('run', tour, '--replay', replay, '--expect', 'finished')).hash);
    assert.equal(JSON.parse(readFileSync(join(scratch, 'node_modules/ledge-runtime/package.json'))).version, version);
});

test('its types take good calls and refuse bad ones', () => {
    write('typed.ts', `
        import { loadRuntime, type HeroState } from 'ledge-runtime';
        using game = (await loadRuntime()).parseGame(new Uint8Array());
        export const state: HeroState = game.hero().state;
        // @ts-expect-error
        game.step({ fly: true });
        // @ts-expect-error
        game.castRay({ x: 0, y: 0 }, { x: 1, y: 1 }, ['wall']);`);
    const options = { strict: true, noEmit: true, module: 'nodenext', lib: ['es2022', 'dom'], skipDefaultLibCheck: true };
    write('tsconfig.json', JSON.stringify({ compilerOptions: options, files: ['typed.ts'] }));
    run(join(web, 'node_modules/.bin/tsc'));
});

test('the runtime is under 400 kB gzipped', async (t) => {
    const { wasm, script } = await gzippedSizes();
    t.diagnostic(`${wasm} + ${script} bytes`);
    assert.ok(wasm + script < 400_000);
});
