import { fileURLToPath } from 'node:url';
import { build, type Metafile, type Plugin } from 'esbuild';

/** The module that the build and the tests replace with the bundled page. */
export const PAGE_ASSETS = /report[\\/]assets\.ts$/;

export async function bundlePage(): Promise<{ module: string; metafile: Metafile }> {
  const app = (file: string): string => fileURLToPath(new URL(`../src/report/app/${file}`, import.meta.url));
  const { outputFiles, metafile } = await build({
    entryPoints: [app('main.tsx'), app('style.css')],
    outdir: 'page',
    write: false,
    bundle: true,
    minify: true,
    target: 'es2022',
    banner: { js: '/*! kernscope and Preact: MIT licence. quickselect: ISC licence. */' },
    metafile: true,
    logLevel: 'warning',
  });
  const [script, style] = ['.js', '.css'].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending))!.text,
  );
  return {
    module: `export const SCRIPT = ${JSON.stringify(script)};\nexport const STYLE = ${JSON.stringify(style)};\n`,
    metafile,
  };
}

export function pagePlugin(module: string): Plugin {
  return {
    name: 'page',
    setup: (bundler) => bundler.onLoad({ filter: PAGE_ASSETS }, () => ({ contents: module })),
  };
}
