import { counted } from '../../../model/units.js';
import { describeStake } from '../../../render/findings.js';
import type { ProfilePart } from '../../payload.js';
import { Card } from '../parts/basics.js';
import { linkTo } from '../place.js';
import { totalsText } from '../selection.js';

type Finding = ProfilePart['findings'][number];
type Link = [href: string, text: string];

function linksOf(
  { rule, evidence: { rows }, parts, selects }: Finding,
  number: number,
  { figures, creations }: ProfilePart,
): Link[] {
  const onOverview = (at: string, text: string): Link[] => [[linkTo({ view: 'overview', at }), text]];
  const toBudget = figures.budget.length > 0 ? onOverview('budget', 'Show the budget') : [];
  // These are about time that lies in no call.
  if (rule.endsWith('-creation') && creations.length > 0)
    return onOverview('creations', 'Show the creations');
  if (rule === 'cpu-fallback' && figures.fallbacks.length > 0)
    return onOverview('fallbacks', 'Show what ran on the CPU');
  if (parts.length > 0 && toBudget.length > 0) return toBudget;
  const toPasses: Link[] = rows.some((row) => 'pass' in row)
    ? [[linkTo({ view: 'layers' }), 'Show the passes']]
    : [];
  if (!selects) return toPasses.length > 0 ? toPasses : toBudget;
  const [view, what] = rule === 'dma-stalls' ? ['timeline', 'the threads of '] : ['ops', ''];
  return [
    ...toPasses,
    [
      linkTo({ view, finding: String(number) }),
      `Show ${what}${counted(rows.length, 'row')}: ${totalsText(selects)}`,
    ],
  ];
}

export function Findings({ part }: { part: ProfilePart }) {
  return (
    <Card title="Findings">
      {part.findings.length === 0 && <p>No findings. Checked for: {part.checked.join('; ')}.</p>}
      <ol class="findings">
        {part.findings.map((finding, index) => {
          const { summary, why, confidence, advice, evidence } = finding;
          return (
            <li key={summary}>
              <h3>{summary}</h3>
              <p class="stake">At stake: {describeStake(finding)}</p>
              <p>
                <b>Why ({confidence}):</b> {why}.
              </p>
              <ul class="soft">
                {evidence.facts
                  .filter((fact) => !summary.includes(fact))
                  .map((fact) => (
                    <li key={fact}>{fact}</li>
                  ))}
                {evidence.lines.length > 0 && (
                  <li>line {[...new Set(evidence.lines)].slice(0, 10).join(', ')} of the log</li>
                )}
              </ul>
              <p>
                <b>Try:</b> {advice}
              </p>
              <p class="links">
                {linksOf(finding, index + 1, part).map(([href, text]) => (
                  <a key={href} href={href}>
                    {text}
                  </a>
                ))}
              </p>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
