/** One selection for every view of the calls: a key, a finding's rows and a search, all of which a call must pass. */
import { useMemo } from 'preact/hooks';
import type { Analysis } from '../../analysis/analysis.js';
import { ratio } from '../../analysis/rows.js';
import type { Selection } from '../../analysis/select.js';
import { type Key, type KeyName, OP_KEYS } from '../../model/keys.js';
import type { Op, Totals } from '../../model/profile.js';
import { counted, formatShare, formatTime } from '../../model/units.js';
import { briefKey, keyHeader } from '../../render/keys.js';
import { allCalls } from './analysis.js';
import { blockOf } from './blocks.js';
import { Search } from './parts/basics.js';
import { currentPlace, linkTo, linkWith, type Place, parseKey } from './place.js';

/** The fields of a place that go from view to view. */
export function selectedIn({ key, finding, q }: Place): Place {
  return { key, finding, q };
}

export function keyText(key: Key): string | undefined {
  return Object.keys(key).length > 0 ? JSON.stringify(key) : undefined;
}

/** To all the calls that have this key. */
export function linkToKey(key: Key, view = 'ops'): string {
  return linkTo({ view, key: keyText(key) });
}

/** To those of the selected calls that have this key. */
export function linkWithin(key: Key, view = 'ops'): string {
  const place = currentPlace();
  return linkTo({ view, ...selectedIn(place), key: keyText({ ...parseKey(place.key), ...key }) });
}

function findingOf(place: Place) {
  return blockOf('main').profile?.findings[Number(place.finding) - 1];
}

const searchTexts = new Map<Op, string>();

/** All that the page can show of an op, in full and in brief. */
function searchText(op: Op): string {
  if (!searchTexts.has(op)) {
    const key: Key = Object.fromEntries(Object.entries(OP_KEYS).map(([name, read]) => [name, read(op)]));
    const briefs = (Object.keys(key) as KeyName[]).map((name) =>
      briefKey(name, { key, briefShape: op.briefShape }),
    );
    const tensors = [...op.inputs, ...op.outputs].flatMap(({ name, dims, dtype }) => [
      name,
      dims?.join('×'),
      dtype,
    ]);
    searchTexts.set(op, [...Object.values(key), ...briefs, ...tensors].join(' ').toLowerCase());
  }
  return searchTexts.get(op)!;
}

export function selectionOf(place: Place): Selection {
  const key = parseKey(place.key);
  const words = place.q?.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
  const agrees = (row: Key): boolean =>
    Object.entries(key ?? {}).every(([name, value]) => !(name in row) || row[name as KeyName] === value);
  const rows = findingOf(place)?.evidence.rows ?? (key ? [{}] : undefined);
  return {
    rows: rows?.filter(agrees).map((row) => ({ ...row, ...key })),
    ops: words.length > 0 ? (op) => words.every((word) => searchText(op).includes(word)) : undefined,
  };
}

export function useSelected(place: Place): Analysis {
  return useMemo(() => allCalls().select(selectionOf(place)), [place.key, place.finding, place.q]);
}

export function totalsText({ calls, timeNs }: Totals): string {
  return `${counted(calls, 'call')}, ${formatTime(timeNs)}`;
}

export function SelectionBar({ place, analysis }: { place: Place; analysis: Analysis }) {
  const key = parseKey(place.key) ?? {};
  const finding = findingOf(place);
  const all = allCalls();
  const chips: [text: string, without: Place][] = Object.entries(key).map(([name, value]) => {
    const { [name as KeyName]: _, ...rest } = key;
    return [`${keyHeader(name as KeyName)}: ${value ?? 'none'}`, { key: keyText(rest) }];
  });
  if (finding) chips.unshift([`Finding ${place.finding}: ${finding.rule}`, { finding: undefined }]);
  if (place.q) chips.push([`Search: ${place.q}`, { q: undefined }]);
  return (
    <section class="card selection" aria-label="Selection">
      <p aria-live="polite">
        <b class="totals">{totalsText(analysis.totals)}</b>
        {analysis !== all && (
          <span class="soft">
            {' '}
            ({formatShare(ratio(analysis.totals.timeNs, all.totals.timeNs))} of the time)
          </span>
        )}
      </p>
      <div class="chips">
        {chips.map(([text, without]) => (
          <a
            key={text}
            class="chip"
            href={linkWith({ ...without, row: undefined })}
            aria-label={`Remove ${text}`}
          >
            {text} ×
          </a>
        ))}
      </div>
      <Search label="Search ops and tensors" value={place.q} />
    </section>
  );
}
