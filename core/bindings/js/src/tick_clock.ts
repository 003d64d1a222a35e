/** The most that one frame makes up for, in seconds, so that a stall or a hidden tab does not send the game racing. */
const longestFrame = 0.25;

/** Turns the time between frames into whole ticks, and the share of a tick that is left over to blend with. */
export class TickClock {
    #owed = 0;  // seconds
    #tickRate = 1;

    /** Adds the seconds since the last frame. */
    advance(seconds: number): void {
        if (seconds > 0) this.#owed += Math.min(seconds, longestFrame);
    }

    /** Whether a tick is due, which then counts as played. Ask with the rate of the level that the hero is in. */
    takeTick(tickRate: number): boolean {
        this.#tickRate = tickRate;
        if (this.#owed < 1 / tickRate) return false;
        this.#owed -= 1 / tickRate;
        return true;
    }

    /** For drawing, once no tick is due. */
    get share(): number {
        return Math.min(this.#owed * this.#tickRate, 1);
    }
}
