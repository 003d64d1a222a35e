import { defaultKeys } from 'ledge-runtime';

import type { Action, Devices } from './devices.js';

/** By `KeyboardEvent.code`, which names a key's place whatever the layout. */
const actionOfKey: Partial<Record<string, Action>> = {
    ...defaultKeys,
    KeyR: 'restart',
    KeyP: 'pause',
    Pause: 'pause',
    Escape: 'pause',
    Enter: 'confirm',
    NumpadEnter: 'confirm',
};

export function listenToKeyboard(devices: Devices): void {
    const held = new Map<string, Action>();
    const report = (): void => {
        devices.set('keyboard', held.values());
    };

    addEventListener('keydown', (event) => {
        const action = actionOfKey[event.code];
        if (action === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
        const pressesButton = event.target instanceof HTMLButtonElement && (action === 'confirm' || action === 'jump');
        if (pressesButton) return;
        event.preventDefault();
        if (event.repeat) return;
        held.set(event.code, action);
        report();
    });
    addEventListener('keyup', (event) => {
        held.delete(event.code);
        if (event.key === 'Meta') held.clear(); // macOS sends no release for a key that is let go under it
        report();
    });
    addEventListener('blur', () => {
        held.clear();
        report();
    });
}
