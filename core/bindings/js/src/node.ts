// The package as Node sees it, where fetch reads no files.
import { readFile } from 'node:fs/promises';
import { Runtime } from './runtime.js';

export * from './index.js';

/** Reads ledge.wasm and starts it. */
export async function loadRuntime(file: string | URL = new URL('./ledge.wasm', import.meta.url)): Promise<Runtime> {
    return Runtime.create(await readFile(file));
}
