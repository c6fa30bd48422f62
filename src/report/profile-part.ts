import type { Analysis } from '../analysis/analysis.js';
import { checksOf } from '../analysis/findings/findings.js';
import { describeProfile } from '../analysis/profile.js';
import { groupBy, knownSum } from '../model/collections.js';
import { byTime } from '../model/group.js';
import type { Key, KeyName } from '../model/keys.js';
import type { Profile, Totals } from '../model/profile.js';
import type { CreationRow, ProfilePart } from './payload.js';

const MAX_CREATION_ROWS = 200;

function creationRows({ creations }: Profile): CreationRow[] {
  const alike = groupBy(
    creations.filter(({ kind }) => kind !== 'nested'),
    ({ op }) => `${op.kind} ${op.shape}`,
  );
  return [...alike.values()]
    .map((same) => ({
      key: { op: same[0]!.op.kind, shape: same[0]!.op.shape },
      briefShape: same[0]!.op.briefShape,
      count: same.length,
      cacheMisses: same.filter(({ cache }) => cache === 'cache_miss').length,
      timeNs: knownSum(same, (creation) => creation.timeNs),
    }))
    .sort(byTime)
    .slice(0, MAX_CREATION_ROWS);
}

/** @param selects What the page will find in these rows, or null if it cannot select them. */
export function profilePart(
  analysis: Analysis,
  selects: (rows: readonly Key[]) => Totals | null,
): ProfilePart {
  const { totals, scopes } = analysis.roofline().overview;
  const { machine, threads } = analysis.options;
  const by: KeyName[] = analysis.alikeKeys;
  return {
    figures: { ...describeProfile(analysis, analysis.rows(['op'])), messages: [] },
    by,
    options: { machine, threads },
    findings: analysis.findings.map((finding) => ({ ...finding, selects: selects(finding.evidence.rows) })),
    checked: checksOf(analysis),
    creations: creationRows(analysis.profile),
    savableNs: totals.savableNs,
    hasRoofline: totals.savableNs !== null && analysis.totals.calls > 0,
    placedScopes: scopes,
    code: analysis.code ?? [],
  };
}
