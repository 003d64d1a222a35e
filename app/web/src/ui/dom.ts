/** An element that page.html has. */
export function find(selector: string): HTMLElement {
    const element = document.querySelector<HTMLElement>(selector);
    if (element === null) throw new Error(`The page has no ${selector}.`);
    return element;
}

/** A new element. Strings become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
}

/** A click leaves the keyboard with the game, or Space would press the button again. */
export function onClick(button: HTMLElement, act: () => void): void {
    button.addEventListener('click', () => {
        button.blur();
        act();
    });
}
