// Small levels, with the floor at y = 160 and the hero at x = 30.

export const floor = { id: 'floor', type: 'solid', rect: [0, 160, 320, 20] };
export const goal = { id: 'goal', type: 'goal', rect: [200, 0, 20, 160] };
/** Too high to walk over. */
export const step = { id: 'step', type: 'solid', rect: [90, 130, 230, 30] };
/** Too high to jump over. */
export const spikes = { id: 'spikes', type: 'hazard', rect: [100, 0, 20, 160] };
export const coin = { id: 'coin', type: 'pickup', rect: [60, 0, 10, 160] };

export function level(objects, settings = {}) {
    const size = { bounds: [0, 0, 320, 180], view: [320, 180], spawn: [30, 160] };
    return { format: 'ledge-level', version: 2, name: 'Meadow', ...size, ...settings, objects };
}

export function project(name, levels) {
    return { format: 'ledge-project', version: 1, name, levels, keep: ['coin'] };
}
