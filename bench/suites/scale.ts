/** Very many calls, and very many files. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  inTurns,
  kernscope,
  memoryRatio,
  peakMemory,
  type Suite,
  speedUp,
  timeRatio,
  warmed,
} from '../harness.js';
import { manyLogs, repeatedLog } from '../logs.js';

const onOneThread = (command: string[]): string[] => ['env', 'KERNSCOPE_WORKERS=0', ...command];
const withFewFiles = (command: string[]): string[] => [
  'sh',
  '-c',
  'ulimit -n 256; exec "$@"',
  'sh',
  ...command,
];

export const suite: Suite = function* () {
  const profile = kernscope('profile', warmed(repeatedLog(10)));
  const [threaded, alone] = inTurns(5, profile, onOneThread(profile));
  yield speedUp('`profile` of ten million calls, against one thread', threaded, alone, { atLeast: 1.5 });
  yield peakMemory('The same', threaded, 400);

  const { folder, concatenated } = manyLogs(300);
  const summary = withFewFiles(kernscope(...readdirSync(folder).map((file) => warmed(join(folder, file)))));
  const [files, filesAlone, joined] = inTurns(
    5,
    summary,
    onOneThread(summary),
    kernscope(warmed(concatenated)),
  );
  yield speedUp('The summary of 300 files, against one thread', files, filesAlone, { atLeast: 1.5 });
  yield timeRatio('The same under `ulimit -n 256`, against their concatenation', files, joined, {
    atMost: 1.5,
  });
  yield memoryRatio('The same', files, joined, { atMost: 1.5 });
};
