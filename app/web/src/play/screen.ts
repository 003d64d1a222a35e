import type { Game } from 'ledge-runtime';

import { GameView } from '../draw/game_view.js';
import type { Images } from '../draw/images.js';
import { CounterBar } from '../ui/counter_bar.js';
import { showLevelName } from '../ui/level_name.js';
import { levelTitle } from '../ui/texts.js';

const fadeInSeconds = 0.3;

export type Phase = 'title' | 'playing' | 'paused' | 'ended';

/** The game's picture, with the counters and the level's name over it. */
export class Screen {
    private readonly view: GameView;
    private readonly counters: CounterBar;
    private shown = '';

    constructor(
        private readonly game: Game,
        images: Images,
    ) {
        this.view = new GameView(game, images);
        this.counters = new CounterBar(images);
    }

    /** It draws nothing while nothing changes, which spares a phone's battery. */
    show(phase: Phase, share: number): void {
        const { game } = this;
        const { tick, levelTick } = game.progress();
        const resized = this.view.fit();
        const shown = [phase, tick, share].join();
        if (shown === this.shown && !resized) return;
        this.shown = shown;

        const level = game.level();
        const seconds = levelTick / level.tickRate;
        const cameFromAnother = tick > levelTick;
        this.view.draw(share, cameFromAnother ? Math.min(1, seconds / fadeInSeconds) : 1);
        this.counters.show(phase === 'playing' || phase === 'paused' ? game.counters() : [], resized);
        showLevelName(phase === 'playing' ? levelTitle(level) : '', seconds);
    }
}
