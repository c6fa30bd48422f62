import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type BuildOptions, build, type Metafile } from 'esbuild';
import { bundlePage, pagePlugin } from './bundle-page.js';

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

// Dependencies are bundled, because loading modules is most of a small run.
const shared: BuildOptions & { metafile: true } = {
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  plugins: [pagePlugin(page.module)],
  // Some packages' CommonJS builds hide their imports from a bundler.
  mainFields: ['module', 'main'],
  metafile: true,
  logLevel: 'warning',
};

const library = await build({
  ...shared,
  entryPoints: ['src/index.ts'],
  format: 'esm',
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  banner: {
    js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
  },
});

const program = await build({
  ...shared,
  entryPoints: { bin: 'src/cli/bin.ts', cli: 'src/cli/process.ts' },
  format: 'cjs',
  external: ['./cli.cjs'],
  outExtension: { '.js': '.cjs' },
  // Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundleUrl' },
  inject: ['scripts/bundle-url.ts'],
});

await writeFile(
  'dist/THIRD-PARTY-LICENSES.md',
  await licencesOf(library.metafile, program.metafile, page.metafile),
);
