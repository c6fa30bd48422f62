import { formatTime } from '../../model/units.js';
import { aboutGroups, portion, type Rule, sampleOf, timeOf } from '../rule.js';
import { isReorder } from './known-ops.js';

const LEAST_SHARE = 0.1;

/** Time spent changing layouts. */
export const reorders: Rule = (context) => {
  const groups = context.groups.filter((group) => isReorder(sampleOf(group)));
  const timeNs = timeOf(groups);
  // A log of nothing else is a benchmark of reorders.
  if (groups.length === context.groups.length || !(timeNs > LEAST_SHARE * context.totalNs)) return [];
  const onceNs = timeOf(groups.filter((group) => group.calls === 1));
  const mostlyOnce = onceNs > timeNs / 2;
  return [
    {
      summary: `Reorders take ${portion(timeNs, context)}${mostlyOnce ? `, ${formatTime(onceNs)} of it in ones that ran only once` : ''}`,
      timeNs,
      ...aboutGroups(groups),
      advice: mostlyOnce
        ? 'Ones that prepare weights fade in a longer run; profile more iterations to see what remains.'
        : 'Keep tensors in the layout that the primitives choose (channels-last in PyTorch), and reorder weights once.',
    },
  ];
};
