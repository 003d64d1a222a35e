import type { Action, Devices } from './devices.js';

const deadZone = 0.4;

/** By index in the browser's standard layout. */
const actionOfButton = new Map<number, Action>([
    [0, 'jump'], // A
    [1, 'dash'], // B
    [2, 'dash'], // X
    [3, 'jump'], // Y
    [5, 'dash'], // right shoulder
    [8, 'restart'], // Back
    [9, 'pause'], // Start
    [12, 'up'],
    [13, 'down'],
    [14, 'left'],
    [15, 'right'],
]);

/** Degrees, clockwise from the right. Up and down are narrower, since they take ladders and drop through floors. */
const stickSectors: readonly { action: Action; middle: number; halfWidth: number }[] = [
    { action: 'right', middle: 0, halfWidth: 65 },
    { action: 'down', middle: 90, halfWidth: 50 },
    { action: 'left', middle: 180, halfWidth: 65 },
    { action: 'up', middle: 270, halfWidth: 50 },
];

function* heldOn(pad: Gamepad): Generator<Action> {
    for (const [index, action] of actionOfButton) if (pad.buttons[index]?.pressed) yield action;

    const [x = 0, y = 0] = pad.axes;
    if (Math.hypot(x, y) <= deadZone) return;
    const angle = (Math.atan2(y, x) * 180) / Math.PI;
    for (const { action, middle, halfWidth } of stickSectors) {
        if (Math.abs(((angle - middle + 540) % 360) - 180) <= halfWidth) yield action;
    }
}

function connectedPads(): Gamepad[] {
    try {
        return navigator.getGamepads().filter((pad) => pad !== null);
    } catch {
        return []; // a site that embeds the page may forbid them
    }
}

/** Pads send no events, so call this for each frame. */
export function pollGamepads(devices: Devices): void {
    const pads = document.hasFocus() ? connectedPads() : [];
    devices.set(
        'gamepad',
        pads.flatMap((pad) => [...heldOn(pad)]),
    );
}
