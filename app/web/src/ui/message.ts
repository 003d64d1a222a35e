import { find } from './dom.js';

/** Covers the page with what went wrong, and its cause. */
export function showFailure(what: string, cause?: unknown): void {
    const message = find('#message');
    message.textContent = cause instanceof Error ? `${what}\n\n${cause.message}` : what;
    message.hidden = false;
}

export function hideMessage(): void {
    find('#message').hidden = true;
}
