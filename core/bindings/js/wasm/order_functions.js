// order_functions.js INPUT OUTPUT
//
// gzip finds repeats only within 32 kB, so a module shrinks when like functions lie together. This copies a module that
// has no names, and names each function by its place in such an order, for wasm-opt's --reorder-functions-by-name.
import { readFileSync, writeFileSync } from 'node:fs';

const codeSection = 10;
const runLength = 6;  // bytes; two functions are alike if they share many runs of this length
const windowSize = 20_000;  // bytes of the latest functions that the next is compared with
const commonRun = 60;  // a run that this many functions have is always within reach

/**
 * @param {Buffer} module
 * @returns {Buffer[]}
 */
function functionBodiesOf(module) {
    let at = 8;
    const leb128 = () => {
        let value = 0;
        for (let shift = 0; ; shift += 7) {
            value |= (module[at] & 0x7f) << shift;
            if (module[at++] < 0x80) return value;
        }
    };
    const sized = () => {
        const size = leb128();
        return module.subarray(at, (at += size));
    };
    while (module.readUint8(at++) !== codeSection) sized();
    leb128();
    return Array.from({ length: leb128() }, sized);
}

/**
 * Takes next, each time, the function that has the largest share of its runs in the window.
 * @param {Buffer[]} bodies
 * @returns {number[]} the place of each
 */
function placesOf(bodies) {
    const runs = new Map();
    const functions = bodies.map((body) => {
        const own = { size: body.length, runs: new Set(), shared: 0, place: 0 };
        for (let at = 0; at + runLength <= body.length; ++at) {
            const bytes = body.readUintLE(at, runLength);
            if (!runs.has(bytes)) runs.set(bytes, { owners: new Set(), inWindow: 0 });
            runs.get(bytes).owners.add(own);
            own.runs.add(runs.get(bytes));
        }
        return own;
    });

    const window = [];
    let windowBytes = 0;
    const count = (own, change) => {
        windowBytes += change * own.size;
        for (const run of own.runs) {
            const gain = Math.sign(run.inWindow + change) - Math.sign(run.inWindow);
            run.inWindow += change;
            if (gain !== 0 && run.owners.size < commonRun) for (const owner of run.owners) owner.shared += gain;
        }
    };
    const likeness = (own) => own.shared / (own.runs.size + 20);  // the 20 keeps tiny functions from always coming first

    const waiting = [...functions];
    for (let place = 0; waiting.length > 0; ++place) {
        const next = waiting.reduce((best, own) => (likeness(own) > likeness(best) ? own : best));
        waiting.splice(waiting.indexOf(next), 1);
        next.place = place;
        window.push(next);
        count(next, 1);
        while (windowBytes > windowSize && window.length > 1) count(window.shift(), -1);
    }
    return functions.map(({ place }) => place);
}

/**
 * @param {number} firstIndex
 * @param {number[]} places
 * @returns {Buffer}
 */
function nameSection(firstIndex, places) {
    const leb128 = (value) => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >> 7)]);
    const sized = (bytes) => [...leb128(bytes.length), ...bytes];
    const names = places.flatMap((place, i) => [...leb128(firstIndex + i), ...sized(Buffer.from(`${place}`.padStart(6, '0')))]);
    const [customSection, functionNames] = [0, 1];
    const content = [...sized(Buffer.from('name')), functionNames, ...sized([...leb128(places.length), ...names])];
    return Buffer.from([customSection, ...sized(content)]);
}

const [input, output] = process.argv.slice(2);
const module = readFileSync(input);
const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(({ kind }) => kind === 'function');
writeFileSync(output, Buffer.concat([module, nameSection(imported.length, placesOf(functionBodiesOf(module)))]));
