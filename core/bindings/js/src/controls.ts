import { buttonsOf } from './buttons.js';
import type { Game } from './game.js';
import type { Buttons } from './types.js';

/** What a key or a pad's button can stand for. `upOrJump` climbs or opens a door where it can, and jumps elsewhere. */
export type Control = keyof Buttons | 'upOrJump';

/** Those of `ledge-play`, by `KeyboardEvent.code`, which is a key's place whatever the layout. */
export const defaultKeys: Readonly<Partial<Record<string, Control>>> = {
    ArrowLeft: 'left',
    KeyA: 'left',
    ArrowRight: 'right',
    KeyD: 'right',
    ArrowDown: 'down',
    KeyS: 'down',
    ArrowUp: 'upOrJump',
    KeyW: 'upOrJump',
    Space: 'jump',
    KeyX: 'dash',
};

/** Turns presses and releases into the buttons of each tick, as `ledge-play` does. A tap between two ticks counts. */
export class Controls {
    readonly #held = new Map<string, Control>();
    readonly #tapped = new Set<Control>();
    #taken = buttonsOf(0);
    #tookUpOrJump = false;
    #upJumps = false;

    /** `source` is any name for the key, button or finger. Several may hold one control. */
    press(source: string, control: Control): void {
        if (!this.#isHeld(control)) this.#tapped.add(control);
        this.#held.set(source, control);
    }

    release(source: string): void {
        this.#held.delete(source);
    }

    /** For when the window loses the focus, and no releases will come. */
    releaseAll(): void {
        this.#held.clear();
        this.#tapped.clear();
    }

    /** The buttons for that game's next step. */
    take(game: Game): Required<Buttons> {
        const before = this.#taken;
        const isNewPress = this.#tapped.has('upOrJump');
        const upHasUse = isNewPress && game.progress().upHasUse;
        const wouldJumpAgain = !upHasUse && before.jump && !this.#isHeld('jump');
        this.#tookUpOrJump = this.#take('upOrJump', this.#tookUpOrJump || wouldJumpAgain);
        if (isNewPress) this.#upJumps = !upHasUse;
        if (this.#tookUpOrJump && game.hero().state === 'climbing') this.#upJumps = false;  // which frees `jump`

        const jumpsByUp = this.#tookUpOrJump && this.#upJumps;
        this.#taken = {
            left: this.#take('left', false),
            right: this.#take('right', false),
            down: this.#take('down', false),
            jump: this.#take('jump', before.jump && !jumpsByUp) || jumpsByUp,
            dash: this.#take('dash', before.dash),
            up: this.#take('up', before.up) || this.#tookUpOrJump,  // during a jump too, to catch a ladder on the way
        };
        return this.#taken;
    }

    #isHeld(control: Control): boolean {
        for (const held of this.#held.values()) if (held === control) return true;
        return false;
    }

    #take(control: Control, needsGap: boolean): boolean {
        // The simulation sees a second press only after a tick without the button.
        if (needsGap && this.#tapped.has(control)) return false;
        return this.#tapped.delete(control) || this.#isHeld(control);
    }
}
