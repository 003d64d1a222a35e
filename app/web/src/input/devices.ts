import { Controls } from 'ledge-runtime';
import type { Control } from 'ledge-runtime';

const commands = ['pause', 'restart', 'confirm'] as const;

/** What a key or a button stands for: a control of the hero, or a command to the page. */
export type Action = Control | (typeof commands)[number];
export type Device = 'keyboard' | 'gamepad' | 'touch';

function isControl(action: Action): action is Control {
    return !commands.some((command) => command === action);
}

/** Gathers what every device holds. */
export class Devices {
    readonly controls = new Controls();
    private readonly held = new Map<Device, ReadonlySet<Action>>();

    constructor(private readonly onPress: (action: Action) => void) {}

    /** Says all that one device holds now. */
    set(device: Device, actions: Iterable<Action>): void {
        const before = this.held.get(device) ?? new Set();
        const now = new Set(actions);
        this.held.set(device, now);
        for (const action of before) if (!now.has(action)) this.controls.release(`${device} ${action}`);
        for (const action of now) {
            if (before.has(action)) continue;
            if (isControl(action)) this.controls.press(`${device} ${action}`, action);
            this.onPress(action);
        }
    }
}
