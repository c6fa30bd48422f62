import { distinct, groupBy } from '../../model/collections.js';
import type { Message } from '../../model/profile.js';
import { aboutGroups, namesOf, portion, type Rule, sampleOf, timeOf, WORTH_MENTIONING } from '../rule.js';
import { isReference } from './known-ops.js';
import { howToSeeDispatch } from './settings.js';

/** The last kernel tried is the nearest to running. A missing instruction set rules most out, and explains least. */
function byRelevance(a: Message, b: Message): number {
  const vague = ({ text }: Message): number => Number(/unsupported isa|bad propagation|skipping/.test(text));
  return vague(a) - vague(b) || b.line - a.line;
}

/** A fallback implementation, with the dispatch lines that say why the tuned ones were passed over. */
export const referenceKernel: Rule = {
  checks: 'reference kernels',
  find(context) {
    const slow = context.groups.filter((group) => isReference(sampleOf(group)));
    return [...groupBy(slow, ({ key }) => key.op)].flatMap(([op, groups]) => {
      const timeNs = timeOf(groups);
      if (!(timeNs > WORTH_MENTIONING * context.totalNs)) return [];
      const worst = sampleOf(groups[0]!);
      const reasons = context.profile.messages
        .filter(
          (message) => message.kind === 'dispatch' && message.op === op && message.shape === worst.shape,
        )
        .filter((message) => message.dtype === worst.dtype)
        .sort(byRelevance)
        .slice(0, 3);
      const { facts = [], ...about } = aboutGroups(groups);
      const why = reasons[0]
        ? `${reasons[0].kernel} was passed over: ${reasons[0].text}`
        : "No tuned kernel takes these types, layouts and attributes on this machine's instruction set";
      return {
        summary: `${namesOf(groups)} falls back to ${distinct(groups.map(({ key }) => key.kernel)).join(', ')} for ${portion(timeNs, context)}`,
        why,
        confidence: reasons[0] ? 'certain' : 'likely',
        atMost: true,
        timeNs,
        ...about,
        facts: [...facts, ...reasons.map(({ kernel, text, line }) => `line ${line}: ${kernel}: ${text}`)],
        lines: reasons.map((reason) => reason.line),
        advice: reasons[0]
          ? 'Change the types, layout or attributes to ones that a tuned kernel takes on this machine.'
          : howToSeeDispatch(context.facts),
      };
    });
  },
};
