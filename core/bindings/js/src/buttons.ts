import type { Buttons } from './types.js';

export function bitsOf(held: Buttons): number {
    return (held.left ? 1 : 0) | (held.right ? 2 : 0) | (held.down ? 4 : 0) | (held.jump ? 8 : 0) |
        (held.dash ? 16 : 0) | (held.up ? 32 : 0);
}

export function buttonsOf(bits: number): Required<Buttons> {
    const has = (bit: number): boolean => (bits & bit) !== 0;
    return { left: has(1), right: has(2), down: has(4), jump: has(8), dash: has(16), up: has(32) };
}
