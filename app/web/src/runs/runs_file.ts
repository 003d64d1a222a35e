// The format that core/formats/runs_file.cpp reads.

export interface SavedLife {
    readonly level: string;
    readonly end: 'stopped' | 'died' | 'goal';
    readonly cause?: string;
    readonly at: readonly [number, number];
    readonly trail: readonly (readonly number[])[];
}

export interface SavedRun {
    readonly id: string;
    readonly finished: boolean;
    readonly replay: unknown;
    readonly hash: string;
    readonly lives: readonly SavedLife[];
}

/** Hands the runs to the browser as a download that is named after `title`. */
export function downloadRuns(game: string, title: string, runs: readonly SavedRun[]): void {
    const text = JSON.stringify({ format: 'ledge-runs', version: 1, game, runs }) + '\n';
    const words = title.slice(0, 60).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
    const link = document.createElement('a');
    link.download = `${words.join('-').toLowerCase()}.runs.json`;
    link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    link.click();
    URL.revokeObjectURL(link.href);
}
