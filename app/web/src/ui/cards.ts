import type { Game } from 'ledge-runtime';

import type { Card, Choice, Pair } from './card_view.js';
import { levelTitle, saveRunsText, stopwatchText, titleText } from './texts.js';

const mostCountersAtEnd = 6;

/** What the buttons of the cards do. */
export interface CardActions {
    readonly goOn: () => void;
    readonly restart: () => void;
    readonly save: () => void;
}

/** Only those that the game has a use for. */
function movingKeys(game: Game): Pair[] {
    const used = game.usedButtons();
    const keys: Pair[] = [
        ['← →', 'run'],
        ['Space', 'jump'],
    ];
    if (used.up) keys.push(['↑', 'climb, enter']);
    if (used.dash) keys.push(['X', 'dash']);
    return keys;
}

export function titleCard(game: Game, actions: CardActions): Card {
    return {
        heading: titleText(document.title),
        choices: [{ label: 'Play', act: actions.goOn }],
        keys: [...movingKeys(game), ['P', 'pause']],
    };
}

export function pauseCard(game: Game, actions: CardActions): Card {
    return {
        caption: levelTitle(game.level()),
        heading: 'Paused',
        choices: [
            { label: 'Go on', act: actions.goOn },
            { label: 'Restart', act: actions.restart },
        ],
        keys: [...movingKeys(game), ['↓ Space', 'drop'], ['R', 'restart']],
    };
}

/** For the tick on which the game was finished. */
export function endCard(game: Game, actions: CardActions, runs: number): Card {
    const { seconds, deaths, levelCount } = game.progress();
    const counters = game.counters().slice(0, mostCountersAtEnd);
    const choices: Choice[] = [
        { label: 'Play again', act: actions.restart },
        { label: saveRunsText(runs), act: actions.save },
    ];
    return {
        caption: titleText(document.title),
        heading: levelCount === 1 ? 'Finished!' : 'The End',
        results: [
            [stopwatchText(seconds), 'time'],
            [deaths.toString(), deaths === 1 ? 'death' : 'deaths'],
            ...counters.map(({ name, value }): Pair => [value.toString(), titleText(name)]),
        ],
        choices,
        keys: [['R', 'play again']],
    };
}
