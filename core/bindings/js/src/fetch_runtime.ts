import { Runtime } from './runtime.js';

/** Fetches ledge.wasm and starts it. By default that file lies beside this one, where most bundlers find it too. */
export async function loadRuntime(url: string | URL = new URL('./ledge.wasm', import.meta.url)): Promise<Runtime> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${response.url}: the server answered ${response.status}`);
    return Runtime.create(await response.arrayBuffer());
}
