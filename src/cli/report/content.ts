import packageJson from '../../../package.json' with { type: 'json' };
import { summariseCode } from '../../analysis/diff/libraries.js';
import { summariseRun } from '../../analysis/diff/run.js';
import { collect, inputName, readBytes } from '../../io/input.js';
import type { Baseline } from '../../model/baseline.js';
import { distinct } from '../../model/collections.js';
import { InputError } from '../../model/errors.js';
import { fileName, type Input } from '../../model/input.js';
import { mergeProfiles } from '../../model/merge.js';
import type { Profile } from '../../model/profile.js';
import type { ReportContent } from '../../report/report.js';
import { checkSameArch } from '../library-option.js';
import { optionalMachine } from '../machine-option.js';
import { loadEach, type SelectionFlags } from '../selection.js';
import type { Session } from '../session.js';
import { atMostOne, sniffAll } from '../sniff.js';

interface Flags extends SelectionFlags {
  lib?: string;
  machine?: string;
  baseline?: string;
}

/** A report goes to other people, so from the start its files are known without their folders. */
function unplaced(session: Session, path: string): Input {
  return path === '-' ? session.input(path) : { name: fileName(path), bytes: readBytes(path) };
}

async function readCode(input: Input): Promise<NonNullable<ReportContent['code']> & { input: Input }> {
  const { Binary, MAX_LIBRARY_BYTES } = await import('../../binary/binary.js');
  const name = inputName(input);
  const whole = { name, bytes: await collect(readBytes(input), name, MAX_LIBRARY_BYTES) };
  const binary = await Binary.open(whole);
  return {
    library: binary.library(binary.image.functions, false),
    list: (index) => binary.listing(binary.image.functions[index]!),
    input: whole,
  };
}

async function compareWith(
  session: Session,
  flags: Flags,
  profiles: readonly Profile[],
  code: ReportContent['code'],
) {
  const [{ loadSide }, { compareSides }] = await Promise.all([
    import('../diff/sides.js'),
    import('../diff/compare.js'),
  ]);
  const before = await loadSide(session, [flags.baseline!], flags, (path) => unplaced(session, path));
  const { kind } = before.content;
  if (kind === 'library' ? !code : profiles.length === 0) {
    throw new InputError(flags.baseline!, `the report has no ${kind} to compare this with`, `Add a ${kind}`);
  }
  const content: Baseline =
    kind === 'library'
      ? { kind, library: summariseCode(code!.library) }
      : { kind, runs: profiles.map((profile) => summariseRun(profile)) };
  return { diff: compareSides(before, { content, files: [], warnings: [] }, {}), files: before.files };
}

export async function gatherContent(
  session: Session,
  files: readonly string[],
  flags: Flags,
): Promise<{ content: ReportContent; inputs: string[] }> {
  const machine = await optionalMachine(flags.machine);
  const inputs = await sniffAll(files.map((file) => unplaced(session, file)));
  if (flags.lib !== undefined) inputs.library.push(unplaced(session, flags.lib));
  if (inputs.baseline[0])
    throw new InputError(inputName(inputs.baseline[0]), 'this is a baseline', 'Give it to --baseline');
  const profiles = await loadEach(session, inputs.profile, flags, { counters: false });
  const profile = profiles.length > 0 ? mergeProfiles(profiles) : undefined;
  const [libraryInput, lwpInput] = [atMostOne(inputs.library, 'library'), atMostOne(inputs.lwp, 'lwp.json')];
  const code = libraryInput === undefined ? undefined : await readCode(libraryInput);
  if (profile && code) checkSameArch(profile, code.library);
  // Beside an op profile the library may be that one's, and not instrumented at all.
  const marked =
    !profile ||
    code?.library.functions.some(({ calls }) => calls.some(({ callee }) => callee === 'lwp_handler'));
  const lwp =
    lwpInput === undefined
      ? undefined
      : await (await import('../../lwp/index.js')).readLwp(lwpInput, {
          library: marked ? code?.input : undefined,
        });
  const compared =
    flags.baseline === undefined ? undefined : await compareWith(session, flags, profiles, code);
  const content: ReportContent = {
    title: files.map((file) => (file === '-' ? 'stdin' : fileName(file))).join(', '),
    version: packageJson.version,
    warnings: distinct([profile, code?.library, lwp, compared?.diff].flatMap((part) => part?.warnings ?? [])),
    profile,
    machine: machine && { ...machine, name: fileName(machine.name) },
    code,
    lwp,
    diff: compared?.diff,
  };
  return { content, inputs: [...files, flags.lib ?? '', flags.machine ?? '', ...(compared?.files ?? [])] };
}
