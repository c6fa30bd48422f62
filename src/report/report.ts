import { createHash } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import packageJson from '../../package.json' with { type: 'json' };
import type { Analysis } from '../analysis/analysis.js';
import { describeProfile } from '../analysis/profile.js';
import { fileName } from '../model/input.js';
import type { FunctionListing, Library } from '../model/library.js';
import type { LwpResult } from '../model/lwp.js';
import { formatCount } from '../model/units.js';
import { escapeXml } from '../render/text.js';
import { SCRIPT, STYLE } from './assets.js';
import { callsBlock } from './calls-block.js';
import { listingsBlock } from './listings-block.js';
import type { Blocks, MainBlock, ProfilePart } from './payload.js';
import { MAX_OPS, OTHER_SHAPES, withRareOpsJoined } from './rare-ops.js';
import { timelineBlock } from './timeline-block.js';

/** Everything in here is named by its file alone, with no folders. */
export interface ReportContent {
  title: string;
  warnings: string[];
  analysis?: Analysis;
  code?: { library: Library; list(index: number): FunctionListing };
  lwp?: LwpResult;
  diff?: NonNullable<MainBlock['diff']>;
}

const MAX_ROOFLINE_ROWS = 2000;

function profilePart(analysis: Analysis): ProfilePart {
  const { result, groups } = analysis.roofline();
  const rows = result.rows
    .slice(0, MAX_ROOFLINE_ROWS)
    .map((row) => ({ ...row, briefShape: groups.get(row)!.members[0]!.op.briefShape }));
  return {
    figures: { ...describeProfile(analysis, analysis.rows(['op'])), messages: [] },
    by: analysis.alikeKeys,
    findings: analysis.findings,
    roofline: { ...result, rows },
    code: analysis.code ?? [],
  };
}

function blocksOf(content: ReportContent): Partial<Blocks> {
  const { title, warnings, analysis, code, lwp, diff } = content;
  const part = analysis ? profilePart(analysis) : null;
  const hot = new Set(part?.code.flatMap((op) => op.functions.map(({ address }) => address)));
  const listed = analysis && withRareOpsJoined(analysis);
  const joined = `only the ${formatCount(MAX_OPS)} ops with the most time are listed; the rest are ${OTHER_SHAPES}`;
  const main: MainBlock = {
    title,
    version: packageJson.version,
    warnings: listed === analysis ? warnings : [...warnings, joined],
    profile: part,
    library: code
      ? {
          ...code.library,
          functions: code.library.functions.map(({ calls, addressesTaken, ...rest }) => rest),
        }
      : null,
    lwp: lwp
      ? {
          ...lwp,
          regions: lwp.regions.map((region) => ({ ...region, file: region.file && fileName(region.file) })),
        }
      : null,
    diff: diff ?? null,
  };
  const timed = listed && part && listed.profile.calls.length > 0;
  return {
    main,
    ...(timed && {
      calls: callsBlock(listed, part.by),
      timeline: timelineBlock(listed.profile, part.by),
    }),
    ...(code && { listings: listingsBlock(code.library, hot, code.list) }),
  };
}

/** The whole page. Data travels deflated in base64, so no text from a file can end its element. */
export function renderPage(content: ReportContent): string {
  const allow = (source: string): string =>
    `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
  const policy = `default-src 'none'; script-src ${allow(SCRIPT)}; style-src ${allow(STYLE)}; img-src data:; base-uri 'none'; form-action 'none'`;
  const blocks = Object.entries(blocksOf(content)).map(
    ([name, block]) =>
      `<script type="application/octet-stream" id="block-${name}">${deflateSync(JSON.stringify(block), { level: name === 'listings' ? 9 : 6 }).toString('base64')}</script>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeXml(content.title)} - kernscope</title>
<style>${STYLE}</style>
</head>
<body>
<noscript>This report needs JavaScript. It makes no network request.</noscript>
<div id="app"></div>
${blocks.join('\n')}
<script>${SCRIPT}</script>
</body>
</html>
`;
}
