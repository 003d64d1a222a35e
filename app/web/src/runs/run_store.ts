import type { SavedRun } from './runs_file.js';

// Each run has a key of its own, so that two tabs never overwrite each other's: "ledge-run:ID:GAME".
const keyPrefix = 'ledge-run:';
const mostStored = 2_000_000; // characters for all games, of the 5 million or so that a browser allows

function storedKeys(): string[] {
    return Object.keys(localStorage)
        .filter((key) => key.startsWith(keyPrefix))
        .sort();
}

/** Ids begin with the time, so the oldest go first. */
function makeRoomFor(length: number): void {
    let room = mostStored - length;
    for (const key of storedKeys().reverse()) {
        room -= localStorage.getItem(key)?.length ?? 0;
        if (room < 0) localStorage.removeItem(key);
    }
}

/** A browser may forbid storage, or have none left. Runs then last for as long as the page is open. */
function whereAllowed(use: () => void): void {
    try {
        use();
    } catch (error) {
        console.warn('Runs will not outlast this page.', error);
    }
}

/** The runs of one game, those of earlier visits to the page included. */
export class RunStore {
    private readonly runs = new Map<string, SavedRun>();

    /** `game` tells it from every other game, and from other versions of itself. */
    constructor(private readonly game: string) {
        whereAllowed(() => {
            for (const key of storedKeys().filter((each) => each.endsWith(`:${game}`))) {
                const run = JSON.parse(localStorage.getItem(key) ?? '') as SavedRun;
                this.runs.set(run.id, run);
            }
        });
    }

    get size(): number {
        return this.runs.size;
    }

    has(id: string): boolean {
        return this.runs.has(id);
    }

    all(): SavedRun[] {
        return [...this.runs.values()];
    }

    /** Adds it, or replaces the one with its id. */
    put(run: SavedRun): void {
        this.runs.set(run.id, run);
        whereAllowed(() => {
            const key = `${keyPrefix}${run.id}:${this.game}`;
            const text = JSON.stringify(run);
            localStorage.removeItem(key);
            makeRoomFor(text.length);
            localStorage.setItem(key, text);
        });
    }
}
