import { useMemo } from 'preact/hooks';
import { Analysis } from '../../../analysis/analysis.js';
import type { GroupRow } from '../../../analysis/rows.js';
import { SORT_NAMES, type SortName } from '../../../analysis/sort.js';
import { keepCalls, totalsOf } from '../../../model/calls.js';
import { KEY_NAMES, type Key, type KeyName } from '../../../model/keys.js';
import type { Profile } from '../../../model/profile.js';
import { counted, formatCount, formatShare, formatTime } from '../../../model/units.js';
import { keyHeader } from '../../../render/keys.js';
import { rateColumns } from '../../../render/profile/columns.js';
import type { ProfilePart } from '../../payload.js';
import { Card, Details, KeyLabel, Loading, Meter, Search, Toggle } from '../parts/basics.js';
import { type Column, Table } from '../parts/table.js';
import { amend, covers, linkWith, type Place, selectedKey } from '../place.js';
import { type Embedded, useEmbedded } from '../profile.js';
import { OpDetails } from './op-details.js';

interface Line extends GroupRow {
  /** Null in the flat table. */
  depth: number | null;
  open: boolean | null;
}

/** The calls of the ops that have every word somewhere in their description. */
function searched(profile: Profile, query = ''): Profile {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return profile;
  const wanted = profile.ops.map(({ kind, shape, dtype, kernel, variant, device, inputs, outputs }) => {
    const text = [
      kind,
      shape,
      dtype,
      kernel,
      variant,
      device,
      ...[...inputs, ...outputs].map(({ name }) => name),
    ]
      .join(' ')
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return keepCalls(
    profile,
    Uint8Array.from(profile.calls.op, (op) => Number(wanted[op])),
  );
}

/** A branch is open when the selection lies in it. */
function treeLines(levels: readonly GroupRow[][], chosen: Key | null, depth = 0, parent: Key = {}): Line[] {
  return levels[depth]!.filter(({ row }) => covers(row.key, parent)).flatMap((entry) => {
    const open = depth + 1 < levels.length ? chosen !== null && covers(chosen, entry.row.key) : null;
    return [{ ...entry, depth, open }, ...(open ? treeLines(levels, chosen, depth + 1, entry.row.key) : [])];
  });
}

function nameCell({ row, group, depth, open }: Line, by: readonly KeyName[]) {
  const briefShape = group.members[0]?.op.briefShape;
  if (depth === null) return <KeyLabel row={{ key: row.key, briefShape }} />;
  const name = by[depth]!;
  return (
    <span class="branch" style={{ paddingLeft: `${1.1 * depth}em` }}>
      <span aria-hidden="true">{open === null ? '' : open ? '▾' : '▸'}</span>
      <KeyLabel
        row={{
          key: {
            [name]:
              name === 'layer' || name === 'pass'
                ? row.key[name] && `${name} ${row.key[name]}`
                : row.key[name],
          },
        }}
      />
    </span>
  );
}

function Ops({ part, place, embedded }: { part: ProfilePart; place: Place; embedded: Embedded }) {
  const { block } = embedded;
  const available = useMemo(
    () =>
      KEY_NAMES.filter(
        (name) =>
          !(name === 'pass' && block.spreads) &&
          (name === 'op' || new Analysis(embedded.profile).groups([name]).groups.length > 1),
      ),
    [embedded, block],
  );
  const by = useMemo(
    () =>
      [...new Set(place.by?.split(','))].filter((name): name is KeyName =>
        KEY_NAMES.includes(name as KeyName),
      ),
    [place.by],
  );
  const sort = SORT_NAMES.includes(place.sort as SortName) ? (place.sort as SortName) : 'total';
  const profile = useMemo(() => searched(embedded.profile, place.q), [embedded, place.q]);
  const levels = useMemo(
    () =>
      (by.length > 0 ? by.map((_, depth) => by.slice(0, depth + 1)) : [part.by]).map((keys) =>
        new Analysis(profile)
          .rows(keys, sort === 'op' ? keys.at(by.length > 0 ? -1 : 0) : sort)
          .map(({ row, group }) => {
            const spread = block.spreads?.[JSON.stringify(row.key)];
            return { group, row: spread?.calls === row.calls ? { ...row, ...spread } : row };
          }),
      ),
    [profile, by, sort, part.by, block],
  );
  const chosen = selectedKey(place);
  const lines: Line[] =
    by.length > 0
      ? treeLines(levels, chosen)
      : levels[0]!.map((entry) => ({ ...entry, depth: null, open: null }));
  const selected = (chosen && lines.find(({ row }) => covers(row.key, chosen))) ?? lines[0];
  const toggle = (name: KeyName): void =>
    amend({
      by: (by.includes(name) ? by.filter((other) => other !== name) : [...by, name]).join(),
      row: undefined,
    });
  const closed = ({ row }: Line): Key => Object.fromEntries(Object.entries(row.key).slice(0, -1));
  const time = (
    header: string,
    sortName: SortName,
    field: 'meanNs' | 'medianNs' | 'p90Ns' | 'maxNs',
  ): Column<Line> | false =>
    lines.some(({ row }) => row[field] !== null) && {
      header,
      sort: sortName,
      cell: ({ row }) => formatTime(row[field]),
      optional: true,
    };
  const totals = totalsOf(profile.calls);

  return (
    <div class="with-details">
      <Card
        title={`${counted(totals.calls, 'call')}, ${formatTime(totals.timeNs)}`}
        tools={<Search label="Search ops and tensors" value={place.q} />}
      >
        <fieldset class="chips">
          <legend>Group by</legend>
          <Toggle on={by.length === 0} onClick={() => amend({ by: undefined, row: undefined })}>
            Distinct op
          </Toggle>
          {[...new Set([...available, ...by])].map((name) => (
            <Toggle key={name} on={by.includes(name)} onClick={() => toggle(name)}>
              {by.includes(name) && `${by.indexOf(name) + 1}. `}
              {keyHeader(name)}
            </Toggle>
          ))}
        </fieldset>
        <Table
          label="Ops"
          rows={lines}
          selected={selected}
          sort={sort}
          ascending={sort === 'op'}
          page={40}
          link={(line) =>
            linkWith({ row: JSON.stringify(line.open && line === selected ? closed(line) : line.row.key) })
          }
          columns={[
            {
              header: by.length > 0 ? by.map(keyHeader).join(' › ') : 'Op',
              sort: 'op',
              cell: (line) => nameCell(line, by),
            },
            { header: 'Calls', sort: 'calls', cell: ({ row }) => formatCount(row.calls), optional: true },
            { header: 'Total', sort: 'total', cell: ({ row }) => formatTime(row.timeNs) },
            {
              header: 'Share',
              cell: ({ row }) => <Meter fraction={row.share}>{formatShare(row.share)}</Meter>,
            },
            time('Mean', 'mean', 'meanNs'),
            time('p90', 'p90', 'p90Ns'),
            ...rateColumns<GroupRow['row']>().map(
              ({ id, header, value }): Column<Line> => ({
                header,
                sort: id,
                cell: ({ row }) => value(row) ?? 'unknown',
                optional: true,
              }),
            ),
          ]}
        />
        {lines.length === 0 && <p>No op matches.</p>}
        <p class="soft">
          ~ marks FLOPs by convention or an upper bound. Bytes are compulsory ones, unless the file states its
          own.
          {block.spreads &&
            ' This run is long, so alike calls are summed: other groupings have no percentiles, and none is by pass.'}
        </p>
      </Card>
      {selected && (
        <Details chosen={by.length > 0 && selected.open !== null ? undefined : place.row}>
          <OpDetails entry={selected} profile={profile} block={block} part={part} />
        </Details>
      )}
    </div>
  );
}

export function OpsView({ part, place }: { part: ProfilePart; place: Place }) {
  const embedded = useEmbedded();
  return embedded ? <Ops part={part} place={place} embedded={embedded} /> : <Loading />;
}
