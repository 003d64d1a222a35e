import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Controls, loadRuntime, TickClock } from 'ledge-runtime';
import { level } from './support.js';

const runtime = await loadRuntime();

/** The buttons that are held on each of the next ticks. */
function held(controls, game, ticks) {
    return Array.from({ length: ticks }, () => {
        const buttons = controls.take(game);
        game.step(buttons);
        return Object.keys(buttons).filter((name) => buttons[name]).join('+');
    });
}

test('a tap between two ticks counts once, and a second press gets a tick without the button', () => {
    const [controls, game] = [new Controls(), runtime.parseGame(level())];
    controls.press('Space', 'jump');
    controls.release('Space');
    assert.deepEqual(held(controls, game, 1), ['jump']);
    controls.press('Space', 'jump');
    controls.release('Space');
    assert.deepEqual(held(controls, game, 3), ['', 'jump', '']);
});

test('a control is held until the last of its keys is let go', () => {
    const [controls, game] = [new Controls(), runtime.parseGame(level())];
    controls.press('KeyD', 'right');
    controls.press('ArrowRight', 'right');
    controls.release('KeyD');
    assert.deepEqual(held(controls, game, 2), ['right', 'right']);
    controls.releaseAll();
    assert.deepEqual(held(controls, game, 1), ['']);
});

test('up jumps, but climbs at a ladder', () => {
    const ladder = { id: 'ladder', type: 'ladder', rect: [84, 200, 32, 200] };
    for (const [objects, state] of [[[], 'jumping'], [[ladder], 'climbing']]) {
        const [controls, game] = [new Controls(), runtime.parseGame(level(objects))];
        controls.press('KeyW', 'upOrJump');
        held(controls, game, 3);
        assert.equal(game.hero().state, state);
    }
});

test('the clock keeps time at any frame rate', () => {
    for (const rate of [24, 60, 144]) {
        const clock = new TickClock();
        let ticks = 0;
        for (let frame = 1; frame <= 10 * rate; ++frame) {
            clock.advance(1 / rate);
            while (clock.takeTick(60)) ++ticks;
            assert.ok(Math.abs(ticks + clock.share - (60 * frame) / rate) < 1e-6);
        }
    }
});

test('the clock does not make up for a stall', () => {
    const clock = new TickClock();
    for (const seconds of [NaN, -5, 3600]) clock.advance(seconds);
    let ticks = 0;
    while (clock.takeTick(64)) ++ticks;
    assert.equal(ticks, 16);
});
