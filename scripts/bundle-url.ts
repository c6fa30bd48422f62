/** Stands for `import.meta.url` in the CommonJS bundle. */
import { pathToFileURL } from 'node:url';

export const bundleUrl = pathToFileURL(__filename).href;
