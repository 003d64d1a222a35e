import type { Vec2 } from 'ledge-runtime';

const tolerance = 0.3; // px that the line may stray from where the hero was
const mostSkipped = 120; // which bounds the work for each point

function distanceToSegment(point: Vec2, from: Vec2, to: Vec2): number {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const share = Math.min(Math.max(along, 0), 1);
    return Math.hypot(from.x + dx * share - point.x, from.y + dy * share - point.y);
}

export function roundedPair({ x, y }: Vec2): [number, number] {
    return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
}

/** Lines through the hero's feet, without the points that lie on the way between their neighbours. */
export class Trail {
    private readonly lines: Vec2[][] = [];
    private line: Vec2[] = [];
    /** Those that the last segment of the line stands for. */
    private skipped: Vec2[] = [];

    constructor(start: Vec2) {
        this.moveTo(start);
    }

    moveTo(point: Vec2): void {
        this.line = [point];
        this.lines.push(this.line);
        this.skipped = [];
    }

    lineTo(point: Vec2): void {
        const [corner, last] = [this.line.at(-2), this.line.at(-1)];
        if (last?.x === point.x && last.y === point.y) return;
        if (corner && last) {
            this.skipped.push(last);
            const staysNear = this.skipped.every((each) => distanceToSegment(each, corner, point) <= tolerance);
            if (staysNear && this.skipped.length <= mostSkipped) this.line.pop();
            else this.skipped = [];
        }
        this.line.push(point);
    }

    /** Each line as [x, y, x, y, ...]. */
    toNumbers(): number[][] {
        return this.lines.map((line) => line.flatMap(roundedPair));
    }
}
