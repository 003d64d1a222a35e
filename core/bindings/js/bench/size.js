import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/**
 * What a player downloads after `gzip -9`: the module, and all the script and the plugin as a bundler minifies them.
 * @returns {Promise<{wasm: number, script: number}>} bytes
 */
export async function gzippedSizes() {
    const contents = "export * from 'ledge-runtime'; export * from 'ledge-runtime/phaser';";
    const { outputFiles: [script] } = await build({
        stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
        bundle: true, minify: true, format: 'esm', external: ['phaser'], write: false,
    });
    const wasm = readFileSync(createRequire(import.meta.url).resolve('ledge-runtime/ledge.wasm'));
    const sizeOf = (input) => execFileSync('gzip', ['-9'], { input }).length;
    return { wasm: sizeOf(wasm), script: sizeOf(script.contents) };
}
