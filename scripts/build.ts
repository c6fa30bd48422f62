import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Metafile } from 'esbuild';
import { bundlePage, PAGE_ASSETS } from './bundle-page.js';

async function licencesOf(...metafiles: Metafile[]): Promise<string> {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  let text = '';
  for (const folder of [...folders].sort()) {
    const { name, version, license } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
    const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    text += `# ${name} ${version} (${license})\n\n${file ? await readFile(join(folder, file), 'utf8') : ''}\n`;
  }
  return text;
}

const page = await bundlePage();

await rm('dist', { recursive: true, force: true });

// Dependencies are bundled and the bundle is split by command: loading modules is most of a small run.
const program = await build({
  entryPoints: { bin: 'src/cli/bin.ts', index: 'src/index.ts' },
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  // Less to parse at every start. Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  banner: {
    js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
  },
  plugins: [
    {
      name: 'page',
      setup: (bundler) => bundler.onLoad({ filter: PAGE_ASSETS }, () => ({ contents: page.module })),
    },
  ],
  metafile: true,
  logLevel: 'warning',
});

await writeFile('dist/THIRD-PARTY-LICENSES.md', await licencesOf(program.metafile, page.metafile));
