// The twin of trace.cpp, on the npm package. Its argument is a folder in which that package is installed.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const { loadRuntime } = await import(pathToFileURL(`${process.argv[2]}/node_modules/ledge-runtime/dist/node.js`));
const runtime = await loadRuntime();

// FNV-1a.
function checksumOf(bytes) {
    let sum = 0x811c9dc5;
    for (let i = 0; i < bytes.length; ++i) sum = Math.imul(sum ^ bytes[i], 0x01000193);
    return sum >>> 0;
}

function lineOf(name, tick, game) {
    const poses = game.poses();
    const numbers = new Float64Array(4 * poses.count);
    for (let i = 0; i < poses.count; ++i)
        numbers.set([poses.x(i), poses.y(i), poses.angle(i), Number(poses.isPresent(i))], 4 * i);
    return [name, tick, game.hash(), checksumOf(new Uint8Array(numbers.buffer)), checksumOf(game.save())].join(' ');
}

for (const line of readFileSync(0, 'utf8').trimEnd().split('\n')) {
    const [name, gameFile, replayFile] = line.split('\t');
    const game = runtime.parseGame(readFileSync(gameFile), gameFile);
    const replay = runtime.parseReplay(readFileSync(replayFile), replayFile);
    const lines = [lineOf(name, 0, game)];
    for (const buttons of replay) {
        game.step(buttons);
        lines.push(lineOf(name, lines.length, game));
    }
    console.log(lines.join('\n'));
    replay.dispose();
    game.dispose();
}
