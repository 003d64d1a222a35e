import type { Buttons, Game, Replay, Runtime } from 'ledge-runtime';

import type { SavedLife, SavedRun } from './runs_file.js';
import { roundedPair, Trail } from './trail.js';

/** The time, so that ids sort by age, and then enough chance to tell testers apart. */
function newRunId(): string {
    const chance = Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, '0'));
    return `${Date.now().toString(36)}-${chance.join('')}`;
}

/** Follows one go at a game from its first tick. */
export class RunRecorder {
    readonly id = newRunId();
    private readonly replay: Replay;
    private readonly lives: SavedLife[] = [];
    /** Of the life that is under way. There is none while the hero is dead, or at a goal. */
    private trail: Trail | undefined;
    private wasSteered = false;

    constructor(
        runtime: Runtime,
        private readonly game: Game,
    ) {
        this.replay = runtime.createReplay();
        this.trail = new Trail(game.hero().position);
    }

    /** A run in which nobody pressed anything tells the designer nothing, unless that finishes the game. */
    get isWorthKeeping(): boolean {
        return this.wasSteered || this.game.progress().finished;
    }

    /** Call it after each step, with the buttons of that step. */
    record(buttons: Buttons): void {
        this.replay.append(buttons);
        this.wasSteered ||= Object.values(buttons).includes(true);

        const { position } = this.game.hero();
        const { levelTick, levelFinished } = this.game.progress();
        const events = this.game.events();
        if (levelTick === 0 || events.some(({ type }) => type === 'respawned')) this.trail = new Trail(position);
        else if (events.some(({ type }) => type === 'teleported')) this.trail?.moveTo(position);
        else this.trail?.lineTo(position);

        const death = events.find(({ type }) => type === 'died');
        if (this.trail === undefined || !(death || levelFinished)) return;
        this.lives.push(
            death ? { ...this.lifeSoFar(this.trail, 'died'), cause: death.cause } : this.lifeSoFar(this.trail, 'goal'),
        );
        this.trail = undefined;
    }

    /** The run up to the last step. */
    snapshot(): SavedRun {
        return {
            id: this.id,
            finished: this.game.progress().finished,
            replay: JSON.parse(this.replay.format()),
            hash: this.game.hash(),
            lives: this.trail ? [...this.lives, this.lifeSoFar(this.trail, 'stopped')] : [...this.lives],
        };
    }

    private lifeSoFar(trail: Trail, end: SavedLife['end']): SavedLife {
        return {
            level: this.game.level().path,
            end,
            at: roundedPair(this.game.hero().position),
            trail: trail.toNumbers(),
        };
    }
}
