// What the suites share. .ci/web sets LEDGE_SOURCE to the checkout and LEDGE_BIN to the folder of the programs.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const scratch = mkdtempSync(join(tmpdir(), 'ledge-js-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const source = (path) => join(process.env.LEDGE_SOURCE, path);

export function ledge(...args) {
    return execFileSync(join(process.env.LEDGE_BIN, 'ledge'), args, { encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** Writes a file into the scratch folder, and gives its path. */
export function write(name, text) {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
}

/** Exports a level or a project into the scratch folder, and gives the bundle's path. */
export function bundle(file, name) {
    ledge('export', file, '--to', 'bundle', '-o', join(scratch, name));
    return join(scratch, name);
}

/** The text of a level with these objects and a floor, on which the hero stands at (100, 400). */
export function level(objects = [], more = {}) {
    return JSON.stringify({
        format: 'ledge-level',
        version: 2,
        bounds: [0, 0, 960, 540],
        spawn: [100, 400],
        objects: [{ id: 'floor', type: 'solid', rect: [0, 400, 960, 140] }, ...objects],
        ...more,
    });
}

/** Goes right at 60 px/s, one px a tick, for its first 200 ticks. */
export function ferry(id, x = 400, y = 300) {
    const motion = { kind: 'path', speed: 60, easing: 'linear', nodes: [{ at: [0, 0] }, { at: [200, 0] }] };
    return { id, type: 'platform', position: [x, y], size: [100, 20], motion };
}

/** Steps, and gives the events on the way. */
export function play(game, ticks, buttons = {}) {
    return Array.from({ length: ticks }, () => {
        game.step(buttons);
        return game.events();
    }).flat();
}
