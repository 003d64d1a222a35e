/** In the order of the statuses in ledge_c.h that follow LEDGE_OK. */
export const errorCodes = [
    'badArgument', 'badHandle', 'shortBuffer', 'badFile', 'notFound', 'outOfMemory', 'failed',
] as const;
export type ErrorCode = (typeof errorCodes)[number];

/** What a call that Ledge refuses throws. The game is then as it was. */
export class LedgeError extends Error {
    override readonly name = 'LedgeError';

    constructor(readonly code: ErrorCode, message: string) {
        super(message);
    }
}
