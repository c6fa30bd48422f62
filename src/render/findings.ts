import type { Finding } from '../model/finding.js';
import { counted, formatTime } from '../model/units.js';
import type { Page } from './page.js';
import { type Column, renderCsv } from './table.js';
import type { Text } from './text.js';

export function addFindings(page: Page, findings: readonly Finding[], top: number): void {
  if (findings.length === 0) return;
  page.list(
    findings
      .slice(0, top)
      .map(({ summary, timeNs, advice }) => [
        `${summary}. At stake: ${formatTime(timeNs)}.`,
        `Try: ${advice}`,
      ]),
  );
  if (findings.length > top) page.note(`${counted(findings.length - top, 'more finding')} with --findings.`);
}

/** With all their evidence. */
export function addFindingsInFull(page: Page, findings: readonly Finding[]): void {
  if (findings.length === 0) page.paragraph('No findings.');
  else
    page.list(
      findings.map(({ rule, summary, timeNs, advice, evidence }) => [
        `${summary}. At stake: ${formatTime(timeNs)}. [${rule}]`,
        ...evidence.facts.filter((fact) => !summary.includes(fact)).map((fact) => `- ${fact}`),
        ...(evidence.lines.length > 0
          ? [`- see line ${[...new Set(evidence.lines)].slice(0, 10).join(', ')}`]
          : []),
        `Try: ${advice}`,
      ]),
    );
}

export function renderFindingsCsv(findings: readonly Finding[]): Text {
  const fields = ['rule', 'timeNs', 'summary', 'advice'] as const;
  return renderCsv(
    fields.map((id): Column<Finding> => ({ id, header: id, value: (finding) => finding[id] })),
    findings,
  );
}
