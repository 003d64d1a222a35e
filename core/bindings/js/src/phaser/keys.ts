import * as Phaser from 'phaser';
import type { Control, Controls } from '../controls.js';

/** Has a scene's keyboard work the controls. Gives the function that stops it. */
export function listenToKeys(
    scene: Phaser.Scene, controls: Controls, keys: Readonly<Partial<Record<string, Control>>>,
): () => void {
    const press = (event: KeyboardEvent): void => {
        const control = keys[event.code];
        if (!control || event.ctrlKey || event.altKey || event.metaKey) return;
        event.preventDefault();  // the arrows and the space bar would scroll the page
        controls.press(event.code, control);
    };
    const release = (event: KeyboardEvent): void => {
        controls.release(event.code);
    };
    const releaseAll = (): void => {
        controls.releaseAll();
    };

    const { keyboard } = scene.input;
    const listeners = [
        [keyboard, Phaser.Input.Keyboard.Events.ANY_KEY_DOWN, press],
        [keyboard, Phaser.Input.Keyboard.Events.ANY_KEY_UP, release],
        [scene.game.events, Phaser.Core.Events.BLUR, releaseAll],
        [scene.events, Phaser.Scenes.Events.PAUSE, releaseAll],
        [scene.events, Phaser.Scenes.Events.SLEEP, releaseAll],
    ] as const;
    for (const [emitter, event, listener] of listeners) emitter?.on(event, listener);
    return () => {
        for (const [emitter, event, listener] of listeners) emitter?.off(event, listener);
    };
}
