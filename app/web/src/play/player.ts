import { TickClock } from 'ledge-runtime';
import type { Game, Runtime } from 'ledge-runtime';

import type { Images } from '../draw/images.js';
import { Devices } from '../input/devices.js';
import type { Action } from '../input/devices.js';
import { pollGamepads } from '../input/gamepad.js';
import { listenToKeyboard } from '../input/keyboard.js';
import { listenToTouch } from '../input/touch.js';
import { RunLog } from '../runs/run_log.js';
import { showCard } from '../ui/card_view.js';
import type { Card } from '../ui/card_view.js';
import { endCard, pauseCard, titleCard } from '../ui/cards.js';
import type { CardActions } from '../ui/cards.js';
import { Toolbar } from '../ui/toolbar.js';
import { Screen } from './screen.js';
import type { Phase } from './screen.js';

/** Takes a game from its title card through play and pauses to its end. */
export class Player {
    private readonly devices = new Devices(this.answer.bind(this));
    private readonly clock = new TickClock();
    private readonly actions: CardActions = {
        goOn: this.goOn.bind(this),
        restart: this.restart.bind(this),
        save: this.save.bind(this),
    };
    private readonly toolbar = new Toolbar({ save: this.actions.save, pause: this.pause.bind(this) });
    private readonly screen: Screen;
    private readonly runs: RunLog;
    private phase: Phase = 'title';
    /** The press that left the title card is no jump. */
    private ignoresJump = false;

    constructor(
        runtime: Runtime,
        private readonly game: Game,
        images: Images,
    ) {
        this.screen = new Screen(game, images);
        this.runs = new RunLog(runtime, game);
        listenToKeyboard(this.devices);
        listenToTouch(this.devices, game.usedButtons());
        // A phone may close a hidden page without a word, so each of these also stores the run.
        addEventListener('blur', this.pause.bind(this));
        addEventListener('pagehide', this.pause.bind(this));
        document.addEventListener('visibilitychange', this.pause.bind(this));
        this.enter('title', titleCard(game, this.actions));
    }

    /** Plays the ticks that are due after so many seconds more, and shows the result. */
    frame(seconds: number): void {
        pollGamepads(this.devices);
        // At the end, platforms go on moving behind the card.
        if (this.phase === 'playing' || this.phase === 'ended') {
            this.clock.advance(seconds);
            while (this.clock.takeTick(this.game.level().tickRate)) this.tick();
        }
        this.screen.show(this.phase, this.clock.share);
        this.toolbar.show(this.runs.count, this.phase === 'playing');
    }

    private tick(): void {
        const { game } = this;
        const held = this.devices.controls.take(game);
        this.ignoresJump &&= held.jump;
        const buttons = { ...held, jump: held.jump && !this.ignoresJump };
        game.step(buttons);
        if (this.phase === 'ended') return;
        this.runs.record(buttons);
        if (game.progress().finished) this.enter('ended', endCard(game, this.actions, this.runs.count));
    }

    private answer(action: Action): void {
        if (this.phase === 'title') this.goOn();
        else if (action === 'restart') this.restart();
        else if (action === 'pause' && this.phase === 'playing') this.pause();
        else if (action === 'pause' || action === 'confirm') this.confirm();
    }

    private confirm(): void {
        if (this.phase === 'ended') this.restart();
        else if (this.phase === 'paused') this.goOn();
    }

    private goOn(): void {
        this.ignoresJump = this.phase === 'title';
        this.devices.controls.take(this.game); // taps during a pause do not count
        this.enter('playing');
    }

    private pause(): void {
        if (this.phase !== 'playing') return;
        this.runs.keep();
        this.enter('paused', pauseCard(this.game, this.actions));
    }

    private restart(): void {
        this.runs.keep();
        this.game.restart();
        this.runs.begin();
        this.goOn();
    }

    private save(): void {
        this.pause();
        this.runs.download();
    }

    private enter(phase: Phase, card?: Card): void {
        this.phase = phase;
        showCard(card);
    }
}
