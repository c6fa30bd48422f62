import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpus } from '../../scripts/outside.js';
import { inTurns, kernscope, python, type Suite, speedUp, warmed } from '../harness.js';
import { cachedLog } from '../logs.js';

/** The YOLO log has 4,680 calls. */
const COPIES_PER_MILLION = 214;

function converterScript(): string {
  const checkout = process.env.ONEDNN_CHECKOUT;
  const script = checkout && join(checkout, 'scripts/verbose_converter/verbose_converter.py');
  if (script && existsSync(script)) return script;
  throw new Error('Set ONEDNN_CHECKOUT to a checkout of oneDNN, which holds the converter to compare with.');
}

function millionCalls(yolo: string): string {
  const text = readFileSync(yolo, 'utf8');
  return cachedLog('yolo-1m', COPIES_PER_MILLION, () => text);
}

export const suite: Suite = function* () {
  const script = converterScript();
  const ours = (generator: string, log: string) => kernscope('convert', '-g', generator, '-i', log);
  // -B keeps Python from writing into the checkout.
  const peer = (generator: string, log: string) => python('-B', script, '-g', generator, '-i', log);

  const yolo = corpus('onednn/public/pytorch-yolo-v3.7.log');
  const small = inTurns(9, ours('breakdown', yolo), peer('breakdown', yolo));
  yield speedUp('`convert -g breakdown` of 4,680 calls, against the converter', ...small);

  // The converter takes most of a minute, so there is one round.
  const log = warmed(millionCalls(yolo));
  const [profile, converter, breakdown] = inTurns(
    1,
    kernscope('profile', log),
    peer('breakdown', log),
    ours('breakdown', log),
  );
  yield speedUp('The same of a million calls', breakdown, converter, { atLeast: 25 });
  yield speedUp("`profile` of them, against the converter's breakdown", profile, converter, { atLeast: 25 });
  yield speedUp('`convert -g benchdnn` of them', ...inTurns(1, ours('benchdnn', log), peer('benchdnn', log)));
};
