const longestTitle = 200;

/** A name from the game on one line, cut to a length that a card can hold. */
export function titleText(name: string): string {
    return name.slice(0, longestTitle).replace(/\s+/g, ' ').trim();
}

/** Its name, or that of its file. */
export function levelTitle(level: { readonly name: string; readonly path: string }): string {
    return titleText(level.name) || titleText(level.path.replace(/^.*[/\\]|\.[^./\\]*$/g, ''));
}

/** As "0:07.25" or "61:30.00". */
export function stopwatchText(seconds: number): string {
    const hundredths = Math.round(seconds * 100);
    return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}

export function saveRunsText(runs: number): string {
    return runs === 1 ? 'Save 1 run' : `Save ${runs} runs`;
}
