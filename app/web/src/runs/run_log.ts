import type { Buttons, Game, Runtime } from 'ledge-runtime';

import { RunRecorder } from './run_recorder.js';
import { RunStore } from './run_store.js';
import { downloadRuns } from './runs_file.js';

/** All that a tester has played of this game: the run under way, and those before it. */
export class RunLog {
    private readonly store: RunStore;
    private recorder: RunRecorder | undefined;

    /** The game must be at its start. */
    constructor(
        private readonly runtime: Runtime,
        private readonly game: Game,
    ) {
        // The first hash covers all that play depends on, so a new version of the game starts with no runs.
        this.store = new RunStore(`${game.hash()}:${game.level().path}:${game.progress().name}`);
        this.begin();
    }

    get count(): number {
        const { recorder, store } = this;
        return store.size + (recorder?.isWorthKeeping && !store.has(recorder.id) ? 1 : 0);
    }

    /** The game is at its start. */
    begin(): void {
        this.recorder = new RunRecorder(this.runtime, this.game);
    }

    /** Call it after each step. A run ends with the step that finishes the game. */
    record(buttons: Buttons): void {
        this.recorder?.record(buttons);
        if (!this.game.progress().finished) return;
        this.keep();
        this.recorder = undefined;
    }

    /** Stores the run under way, as far as it has got. */
    keep(): void {
        if (this.recorder?.isWorthKeeping) this.store.put(this.recorder.snapshot());
    }

    download(): void {
        this.keep();
        downloadRuns(this.game.progress().name, document.title, this.store.all());
    }
}
