import { find, onClick } from './dom.js';
import { saveRunsText } from './texts.js';

/** The buttons in the top right corner. */
export class Toolbar {
    private readonly save = find('#save');
    private readonly saveLabel = find('#save span');
    private readonly pause = find('#pause');

    constructor(actions: { readonly save: () => void; readonly pause: () => void }) {
        onClick(this.save, actions.save);
        onClick(this.pause, actions.pause);
        const fullScreen = find('#full-screen');
        fullScreen.hidden = !document.fullscreenEnabled;
        onClick(fullScreen, () => {
            void (document.fullscreenElement
                ? document.exitFullscreen()
                : document.documentElement.requestFullscreen());
        });
        find('#toolbar').hidden = false;
    }

    show(runs: number, isPlaying: boolean): void {
        const label = saveRunsText(runs);
        if (this.saveLabel.textContent !== label) this.saveLabel.textContent = label;
        this.save.toggleAttribute('hidden', runs === 0);
        this.pause.toggleAttribute('hidden', !isPlaying);
    }
}
