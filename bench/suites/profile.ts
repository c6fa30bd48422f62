import { llamaScript } from '../../scripts/outside.js';
import { describe, inTurns, kernscope, measure, python, type Suite, speedUp } from '../harness.js';
import { randomOrderLog, repeatedLog, v75Log } from '../logs.js';

export const suite: Suite = function* () {
  const ours = (log: string, runs?: number) => measure(kernscope('profile', log), runs);
  const peer = (log: string, runs = 1) => measure(python(llamaScript('profile'), log), runs);

  const small = inTurns(
    () => ours(v75Log(), 1),
    () => peer(v75Log()),
    15,
  );
  yield speedUp('the v75 log, 7,413 calls', ...small, 1);

  const [million, peerMillion] = [ours(repeatedLog(1)), peer(repeatedLog(1))];
  const speed = speedUp('a million calls', million, peerMillion, 30);
  yield speed;
  const value = peerMillion.megabytes / million.megabytes;
  yield { what: 'a million calls, memory', detail: speed.detail, value, unit: 'x less', atLeast: 8 };

  yield speedUp('a million calls in random order', ours(randomOrderLog()), peer(randomOrderLog()));

  const ten = ours(repeatedLog(10), 2);
  const detail = describe(ten);
  yield {
    what: 'ten million calls',
    detail,
    value: ten.seconds / million.seconds,
    unit: 'x the time of one million',
    atMost: 11,
  };
  yield { what: 'ten million calls, memory', detail, value: ten.megabytes, unit: 'MB', atMost: 400 };
};
