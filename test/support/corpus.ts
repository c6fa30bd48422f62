import { readdirSync } from 'node:fs';
import { corpus } from '../../scripts/outside.js';

const FOLDERS = ['cpu-runs', 'ggml', 'onednn/public', 'onednn/recorded', 'pytorch-gpu', 'tvm-report'];
const NO_PROFILE = /\.(?:md|tsv)$|host\.json|llama-bench\.json/;

/** Every profile of the corpus, as a path within it. */
export const corpusProfiles = () =>
  FOLDERS.flatMap((folder) =>
    readdirSync(corpus(folder), { withFileTypes: true })
      .filter((entry) => entry.isFile() && !NO_PROFILE.test(entry.name))
      .map(({ name }) => `${folder}/${name}`),
  );
