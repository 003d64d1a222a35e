import { find, make, onClick } from './dom.js';

const longestLargeHeading = 20; // characters

/** A value and what it is, or a key and what it does. */
export type Pair = readonly [value: string, label: string];

export interface Choice {
    readonly label: string;
    readonly act: () => void;
}

export interface Card {
    readonly caption?: string;
    readonly heading: string;
    readonly results?: readonly Pair[];
    /** The first is the one that Enter takes. */
    readonly choices: readonly Choice[];
    readonly keys: readonly Pair[];
}

function pairItem([value, label]: Pair): HTMLElement {
    return make('li', make('b', value), make('span', label));
}

function choiceButton({ label, act }: Choice): HTMLElement {
    const button = make('button', label);
    onClick(button, act);
    return button;
}

/** Puts the card over the game, or with none takes it away. */
export function showCard(card: Card | undefined): void {
    find('#shade').hidden = card === undefined;
    if (card === undefined) return;
    find('#caption').textContent = card.caption ?? '';
    const heading = find('#heading');
    heading.textContent = card.heading;
    heading.classList.toggle('long', card.heading.length > longestLargeHeading);
    find('#results').replaceChildren(...(card.results ?? []).map(pairItem));
    find('#choices').replaceChildren(...card.choices.map(choiceButton));
    find('#keys').replaceChildren(...card.keys.map(pairItem));
}
