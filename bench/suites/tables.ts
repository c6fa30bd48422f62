import { makeLog } from '../../scripts/made-up/log.js';
import { kernscope, measure, peakMemory, type Suite } from '../harness.js';
import { cachedLog } from '../logs.js';

/** 6,000 tokens of 24 layers give 1,014,000 rows. */
export const suite: Suite = function* () {
  const log = cachedLog(
    '6000-tokens',
    60,
    () => `${makeLog({ layers: 24, passes: Array(100).fill(1) }).lines.join('\n')}\n`,
  );
  for (const format of ['json', 'csv']) {
    const cost = measure(kernscope('profile', log, '--by', 'pass,layer,op', '--format', format), 1);
    yield peakMemory(`A million rows as ${format.toUpperCase()}`, [cost], 500);
  }
};
