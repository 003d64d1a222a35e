// Holds the package's offsets, sizes and names to ledge_c.h, as a C compiler reads it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { errorCodes } from '../../../core/bindings/js/dist/error.js';
import { Native } from '../../../core/bindings/js/dist/native.js';
import { Poses } from '../../../core/bindings/js/dist/poses.js';
import { sizes, StructReader } from '../../../core/bindings/js/dist/structs.js';
import * as names from '../../../core/bindings/js/dist/types.js';
import { scratch, source } from './support.js';

const program = join(scratch, 'layout');
execFileSync('cc', ['-std=c99', '-I', source('core/include'), source('tests/bindings/js/layout.c'), '-o', program]);
const memory = new Native({ memory: { buffer: Uint8Array.from(execFileSync(program)).buffer }, malloc: () => 1 });
const read = new StructReader(memory, 0);
read.spell = (text) => `text ${text}`;

const slot = (index) => 256 * index;
const vec = (x) => ({ x, y: x + 1 });
const rect = (left) => ({ left, top: left + 1, width: left + 2, height: left + 3 });

test('every field is read from its place', () => {
    assert.deepEqual(read.level(slot(0)),
        { bounds: rect(1), view: vec(5), name: 'text 7', path: 'text 8', tickRate: 9, index: 10 });
    assert.deepEqual(read.progress(slot(1)), {
        tick: 5e9, levelTick: 2, seconds: 3, name: 'text 4', level: 5, levelCount: 6, nextLevel: 7, deaths: 8,
        finished: false, levelFinished: true, upHasUse: false,
    });
    assert.deepEqual(read.hero(slot(2)),
        { position: vec(1), velocity: vec(3), box: rect(5), state: 'dashing', facesRight: false, on: 'text 9' });
    assert.deepEqual(read.event(slot(3)), { type: 'died', cause: 'fell', object: 'text 1' });
    assert.deepEqual(read.rayHit(slot(4)), {
        object: {
            position: vec(1), velocity: vec(3), box: rect(5), angle: 9, spin: 10, id: 'text 11', type: 'enemy',
            present: true, surface: false, deadly: true, facesRight: false,
        },
        point: vec(12),
        normal: vec(14),
    });
    assert.deepEqual(read.counter(slot(5)), {
        icon: {
            box: rect(1), crop: rect(5), corners: [9, 11, 13, 15].map(vec), angle: 17, textSize: 18, kind: 'text',
            subject: 'rigging', object: 'text 19', image: 'text 20', text: 'text 21',
            color: { red: 22, green: 23, blue: 24, alpha: 255 }, flipX: false, flipY: true, smooth: true,
        },
        value: -26,
        name: 'text 27',
    });
    const poses = new Poses(read).fill(memory.bytes(slot(6), sizes.pose));
    assert.deepEqual([poses.x(0), poses.y(0), poses.angle(0), poses.id(0), poses.isPresent(0)], [1, 2, 3, 'text 4', false]);
});

test('the elements of lists have their sizes', () => {
    assert.deepEqual(Object.values(sizes), Object.keys(sizes).map((_, i) => memory.i32(slot(7) + 4 * i)));
});

test('every enumeration has its names in order', () => {
    const header = readFileSync(source('core/include/ledge/ledge_c.h'), 'utf8');
    const enumerations = [...header.matchAll(/enum \{[^}]*\}/g)]
        .map(([body]) => [...body.matchAll(/LEDGE_\w+ = \d+/g)].map(([line]) => line));
    const lists = {
        '': ['ok', ...errorCodes], 'HERO_': names.heroStates, 'OBJECT_': names.objectTypes, 'EVENT_': names.eventTypes,
        'CAUSE_': names.deathCauses, 'DRAW_': names.drawKinds, 'SUBJECT_': names.drawSubjects,
    };
    for (const [prefix, list] of Object.entries(lists)) {
        const lines = list.map((name, i) => `LEDGE_${prefix}${name.replace(/[A-Z]/g, '_$&').toUpperCase()} = ${i}`);
        assert.deepEqual(enumerations.find(([first]) => first === lines[0]), lines);
    }
});
