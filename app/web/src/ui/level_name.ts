import { find } from './dom.js';

const shownSeconds = 2.4;
const fadeSeconds = 0.4;

/** Shows a level's name for a moment. `seconds` is the time since the hero arrived, so that it pauses with the game. */
export function showLevelName(name: string, seconds: number): void {
    const label = find('#level-name');
    label.toggleAttribute('hidden', name === '' || seconds >= shownSeconds);
    if (label.hidden) return;
    if (label.textContent !== name) label.textContent = name;
    label.style.opacity = Math.min(1, (shownSeconds - seconds) / fadeSeconds).toString();
}
