// Makes the template that `ledge export --to web` fills: `node build.js OUTPUT`.

import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

import { build } from 'esbuild';

/** @param {string} name */
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/**
 * The file with all that it imports. esbuild escapes what would end an inline script or style.
 * @param {string} entry
 */
async function bundled(entry) {
    const { outputFiles } = await build({
        entryPoints: [beside(entry)],
        bundle: true,
        minify: true,
        write: false,
        format: 'esm',
        target: ['chrome100', 'firefox102', 'safari16'],
        loader: { '.wasm': 'base64' },
    });
    return outputFiles.map((file) => file.text).join('');
}

const [output] = process.argv.slice(2);
if (output === undefined) throw new Error('Usage: node build.js OUTPUT');

const [style, script] = await Promise.all([bundled('page.css'), bundled('src/main.ts')]);
const page = (await readFile(beside('page.html'), 'utf8'))
    .replace('<!-- style -->', () => `<style>${style}</style>`)
    .replace('<!-- script -->', () => `<script type="module">${script}</script>`);
await mkdir(dirname(output), { recursive: true });
await writeFile(output, page);
