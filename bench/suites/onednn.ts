import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpus } from '../../scripts/outside.js';
import { kernscope, measure, python, type Suite, speedUp } from '../harness.js';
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
  const ours = (generator: string, log: string) => measure(kernscope('convert', '-g', generator, '-i', log));
  // -B keeps Python from writing into the checkout.
  const peer = (generator: string, log: string, runs = 1) =>
    measure(python('-B', script, '-g', generator, '-i', log), runs);

  const yolo = corpus('onednn/public/pytorch-yolo-v3.7.log');
  yield speedUp('breakdown, 4,680 calls', ours('breakdown', yolo), peer('breakdown', yolo, 5));

  const log = millionCalls(yolo);
  const peerBreakdown = peer('breakdown', log);
  yield speedUp('profile, a million calls', measure(kernscope('profile', log)), peerBreakdown, 25);
  yield speedUp('breakdown, a million calls', ours('breakdown', log), peerBreakdown, 25);
  yield speedUp('benchdnn, a million calls', ours('benchdnn', log), peer('benchdnn', log));
};
