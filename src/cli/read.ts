import { Option } from '@commander-js/extra-typings';
import { ParseCache } from '../import/builder.js';
import { FORMAT_IDS, type ReadOptions, type RunOptions, readRun } from '../import/read.js';
import { type Input, inputName } from '../io/input.js';
import { ScanPool } from '../io/scan-pool.js';
import { readUtf8 } from '../io/text.js';
import { InputError } from '../model/errors.js';
import { ProfileMerger } from '../model/merge.js';
import type { Profile } from '../model/profile.js';
import { formatSi } from '../model/units.js';
import { CrashWatch } from './crash-watch.js';
import { listFiles } from './files.js';
import type { Session } from './session.js';
import { type FileKind, type Sniffed, sniff } from './sniff.js';

type OtherKind = Exclude<FileKind, 'profile'> | 'crash';

const ELSEWHERE: Record<OtherKind, [what: string, command: string]> = {
  library: ['a binary', 'inspect'],
  lwp: ['a loop profile', 'lwp'],
  baseline: ['a baseline', 'diff'],
  crash: ['a crash report', 'inspect LIBRARY --addr2line'],
};

export const FILES_HELP = 'profiles, plain or gzipped, or folders of them; - is stdin';

function notAProfile(name: string, kind: OtherKind): InputError {
  const [what, command] = ELSEWHERE[kind];
  return new InputError(name, `this is ${what}, not an op profile`, `Give it to kernscope ${command}`);
}

export function inputFormatOption() {
  return new Option('--input-format <format>', 'read as this format instead of detecting it').choices(
    FORMAT_IDS,
  );
}

const MAX_WORKERS = 64;

function createCache({ streams }: Session): ParseCache {
  const given = streams.env.KERNSCOPE_WORKERS;
  if (given && !(/^\d+$/.test(given) && Number(given) <= MAX_WORKERS))
    throw new InputError(
      'KERNSCOPE_WORKERS',
      `"${given}" is no number of threads`,
      `Give 0 to ${MAX_WORKERS}`,
    );
  return new ParseCache(new ScanPool({ workers: given ? Number(given) : undefined }));
}

/** Reads a profile, with progress on a terminal. The caller prints its warnings. */
async function readSniffed(
  session: Session,
  { kind, input }: Sniffed,
  options: RunOptions,
  cache: ParseCache,
): Promise<Profile> {
  const name = inputName(input);
  if (kind !== 'profile') throw notAProfile(name, kind);
  return session.withProgress((progress) => {
    const onProgress = (bytes: number): void => progress.update(`Reading ${name}: ${formatSi(bytes, 'B')}`);
    return readRun(input, { ...options, onProgress }, cache);
  });
}

export async function loadProfile(session: Session, input: Input, options: ReadOptions): Promise<Profile> {
  const cache = createCache(session);
  return readSniffed(session, await sniff(input), options, cache).finally(() => cache.pool.close());
}

export interface LoadOptions extends ReadOptions {
  /** The other kinds of file that the command takes. */
  accept?: readonly OtherKind[];
  open?(path: string): Input;
}

/** A file that is no profile comes unread, and must be read or kept before the next is asked for. */
export type Loaded = { path: string } & (
  | { kind: 'profile'; profile: Profile }
  | { kind: OtherKind; input: Input }
);

/** Opens files one at a time, however many there are. A file in a folder that holds no profile is passed over. */
export async function* loadEach(
  session: Session,
  paths: readonly string[],
  options: LoadOptions,
): AsyncIterable<Loaded> {
  const cache = createCache(session);
  try {
    yield* loadWith(session, paths, options, cache);
  } finally {
    cache.pool.close();
  }
}

async function* loadWith(
  session: Session,
  paths: readonly string[],
  { accept = [], open = (path) => session.input(path), ...options }: LoadOptions,
  cache: ParseCache,
): AsyncIterable<Loaded> {
  const passedOver: InputError[] = [];
  const files = await listFiles(paths);
  for (const { path, inFolder } of files) {
    const { kind, input } = await sniff(open(path));
    const name = inputName(input);
    // A crash can come anywhere in a long log, so the first bytes do not tell.
    const crashes = new CrashWatch();
    const watched = { kind, input: { name, bytes: crashes.watch(readUtf8(input)) } };
    const runOptions = { ...options, onRecognised: () => crashes.stop() };
    try {
      yield kind !== 'profile' && accept.includes(kind)
        ? { path, kind, input }
        : { path, kind: 'profile', profile: await readSniffed(session, watched, runOptions, cache) };
    } catch (error) {
      if (!(error instanceof InputError && error.code === 'no-records')) throw error;
      if (!inFolder) {
        const bytes = crashes.excerpt;
        if (!bytes || !accept.includes('crash')) throw bytes ? notAProfile(name, 'crash') : error;
        yield { path, kind: 'crash', input: { name, bytes } };
        continue;
      }
      if (passedOver.push(error) === files.length) throw passedOver[0];
      session.warn([`${path}: passed over, as it holds no profile records`]);
    }
  }
}

export interface Inputs extends Record<OtherKind, Input[]> {
  /** All the profiles as one. */
  profile: Profile | null;
  /** Every file that was opened. */
  paths: string[];
}

/** @param visit Sees each profile before it is merged. */
export async function loadAll(
  session: Session,
  paths: readonly string[],
  options: LoadOptions,
  visit?: (profile: Profile) => void,
): Promise<Inputs> {
  const inputs: Inputs = { profile: null, library: [], lwp: [], baseline: [], crash: [], paths: [] };
  let merger: ProfileMerger | undefined;
  for await (const loaded of loadEach(session, paths, options)) {
    inputs.paths.push(loaded.path);
    if (loaded.kind === 'profile') {
      visit?.(loaded.profile);
      merger ??= new ProfileMerger();
      merger.add(loaded.profile);
    } else {
      inputs[loaded.kind].push(loaded.input);
    }
  }
  return { ...inputs, profile: merger?.finish() ?? null };
}
