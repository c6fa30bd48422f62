import { useMemo } from 'preact/hooks';
import { Analysis } from '../../../analysis/analysis.js';
import { mapValues } from '../../../analysis/distribution.js';
import { type Histogram, histogramOf } from '../../../analysis/histogram.js';
import type { GroupRow } from '../../../analysis/rows.js';
import { byTime } from '../../../model/group.js';
import type { KeyName } from '../../../model/keys.js';
import type { Profile } from '../../../model/profile.js';
import { counted, formatCount, formatPercent, formatSi, formatTime } from '../../../model/units.js';
import type { CallsBlock, ProfilePart } from '../../payload.js';
import { Card, Figures } from '../parts/basics.js';
import { Table } from '../parts/table.js';
import { covers, linkTo } from '../place.js';

function Distribution({ histogram: { counts, leastNs, mostNs, logarithmic } }: { histogram: Histogram }) {
  const tallest = Math.max(...counts);
  return (
    <>
      <h3>Call times{logarithmic && ', on a log scale'}</h3>
      <div
        class="bars histogram"
        role="img"
        aria-label={`Call times from ${formatTime(leastNs)} to ${formatTime(mostNs)}`}
      >
        {counts.map((count, bin) => (
          <i
            key={bin}
            class="part-ops"
            title={counted(count, 'call')}
            style={{ height: count === 0 ? 0 : `max(2px, ${(100 * count) / tallest}%)` }}
          />
        ))}
      </div>
      <p class="ends soft">
        <span>{formatTime(leastNs)}</span>
        <span>{formatTime(mostNs)}</span>
      </p>
    </>
  );
}

export function OpDetails({
  entry: { row, group },
  profile,
  block,
  part,
}: {
  entry: GroupRow;
  profile: Profile;
  block: CallsBlock;
  part: ProfilePart;
}) {
  const histogram = useMemo(() => {
    if (profile.calls.repeats) return block.spreads?.[JSON.stringify(row.key)]?.histogram;
    const grouping = new Analysis(profile).groups(Object.keys(row.key) as KeyName[]);
    return mapValues(
      grouping,
      profile.calls.durationNs,
      (times, index) => covers(grouping.groups[index]!.key, row.key) && histogramOf(times),
    ).find(Boolean);
  }, [profile, block, row.key]);
  const { op } = group.members.toSorted(byTime)[0]!;
  const command = block.commands[block.ops.indexOf(op)];
  const placed = part.roofline.rows.find(({ key }) => covers(row.key, key));
  const functions =
    part.code.find(({ key }) => key.op === op.kind && key.kernel === op.kernel)?.functions ?? [];
  const tensors = [
    ...op.inputs.map((tensor) => ({ side: 'in', ...tensor })),
    ...op.outputs.map((tensor) => ({ side: 'out', ...tensor })),
  ];
  const title =
    Object.keys(row.key).length === part.by.length && placed
      ? op.kind
      : Object.entries(row.key)
          .map(([name, value]) => `${name} ${value ?? 'none'}`)
          .join(', ');

  return (
    <Card
      title={title}
      name="op-details"
      tools={
        placed && <span class="soft">{[op.kernel, op.variant, op.device].filter(Boolean).join(' · ')}</span>
      }
    >
      <Figures
        items={[
          ['Total', formatTime(row.timeNs)],
          ['Calls', formatCount(row.calls)],
          ['Median', formatTime(row.medianNs)],
          ['Max', formatTime(row.maxNs)],
          row.meanCycles !== null && ['Cycles a call', formatSi(row.meanCycles)],
          Boolean(row.flopsPerSecond) && [
            'Compute',
            `${row.estimated ? '~' : ''}${formatSi(row.flopsPerSecond, 'FLOP/s')}`,
          ],
          row.bytesPerSecond !== null && ['Memory', formatSi(row.bytesPerSecond, 'B/s')],
          row.flops === null && row.bytes === null && ['Cost', 'not modelled'],
          Boolean(placed?.efficiency) && ['Of its roof', formatPercent(placed?.efficiency ?? null)],
        ]}
      />
      {Boolean(placed?.intensity) && (
        <a href={linkTo({ view: 'roofline', row: JSON.stringify(placed?.key) })}>Show on the roofline</a>
      )}
      {functions.length > 0 && (
        <>
          <h3>Machine code{!placed && ` of ${op.kind}`}</h3>
          <Table
            label="Functions behind the op"
            rows={functions}
            page={5}
            link={({ address }) => linkTo({ view: 'code', fn: address.toString(16) })}
            columns={[
              { header: 'Function', cell: ({ name }) => name },
              { header: 'Match', cell: ({ confidence }) => confidence, text: true },
              { header: 'V-spills', cell: ({ vectorSpills }) => formatCount(vectorSpills) },
              { header: 'Divides', cell: ({ divides }) => formatCount(divides), optional: true },
            ]}
          />
        </>
      )}
      {histogram && <Distribution histogram={histogram} />}
      {tensors.length > 0 && (
        <>
          <h3>
            Tensors
            {group.members.length > 1 && ` of the costliest ${op.kind}`}
          </h3>
          <Table
            label="Tensors"
            rows={tensors}
            columns={[
              { header: 'Tensor', cell: ({ side, name }) => `${side === 'out' ? '→ ' : ''}${name ?? side}` },
              { header: 'Dims', cell: ({ dims }) => dims?.join('×') ?? 'unknown' },
              { header: 'Type', cell: ({ dtype }) => dtype ?? 'unknown' },
            ]}
          />
        </>
      )}
      {command && (
        <>
          <h3>Reproduce</h3>
          <pre class="command">{command.line}</pre>
          <p class="soft">{command.caveats.join(' ')}</p>
        </>
      )}
    </Card>
  );
}
