import { Runtime } from 'ledge-runtime';
import wasm from 'ledge-runtime/ledge.wasm';

import { Images } from './draw/images.js';
import { Player } from './play/player.js';
import { find } from './ui/dom.js';
import { hideMessage, showFailure } from './ui/message.js';

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
    return bytes;
}

/** Calls `frame` for each refresh of the screen with the time since the last, until it throws. */
function onEachFrame(frame: (seconds: number) => void, last?: number): void {
    requestAnimationFrame((now) => {
        try {
            frame((now - (last ?? now)) / 1000);
            onEachFrame(frame, now);
        } catch (error) {
            showFailure('The game has stopped because of an error. Reload the page to play again.', error);
        }
    });
}

async function start(): Promise<void> {
    let failure = 'This browser cannot play the game, which needs WebAssembly. Try a newer one.';
    try {
        const runtime = await Runtime.create(bytesOf(wasm));
        failure = 'This file is damaged, so the game cannot start. Ask for a new copy.';
        const game = runtime.parseGame(bytesOf(find('#bundle').textContent), 'the game');
        const images = await Images.load(game);
        failure = 'The game could not start because of an error.';
        const player = new Player(runtime, game, images);
        hideMessage();
        onEachFrame(player.frame.bind(player));
    } catch (error) {
        showFailure(failure, error);
    }
}

void start();
