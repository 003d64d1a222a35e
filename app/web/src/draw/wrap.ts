/** Breaks the text at its line ends, and between words where a line would be wider than `width`. */
export function wrappedLines(text: string, width: number, widthOf: (text: string) => number): string[] {
    const lines: string[] = [];
    for (const paragraph of text.split(/\r?\n/)) {
        let line = '';
        for (const word of paragraph.split(' ')) {
            const longer = line === '' ? word : `${line} ${word}`;
            const fits = line === '' || widthOf(longer) <= width;
            if (!fits) lines.push(line);
            line = fits ? longer : word;
        }
        lines.push(line);
    }
    return lines;
}
