import { groupBy, sumOf } from '../../../model/collections.js';
import { type LwpRegion, type LwpResult, regionLabel } from '../../../model/lwp.js';
import { formatCount, formatShare, formatSi } from '../../../model/units.js';
import { Card, Meter, useWidth } from '../parts/basics.js';
import { Table } from '../parts/table.js';
import { linkTo, type Place } from '../place.js';

const LEVEL_PIXELS = 34;
const LETTER_PIXELS = 7.6;

interface Frame {
  region: LwpRegion;
  level: number;
  /** Fractions of the width. */
  left: number;
  width: number;
}

function cyclesText(cycles: number | null, estimated: boolean): string {
  return `${estimated && cycles !== null ? '~' : ''}${formatSi(cycles)}`;
}

function linkToRegion({ id }: LwpRegion): string {
  return linkTo({ view: 'loops', region: String(id) });
}

/** The chosen region and its ancestors take the full width. */
function framesOf(regions: readonly LwpRegion[], chosen: LwpRegion | undefined): Frame[] {
  const children = groupBy(regions, (region) => region.parentId);
  const under = (parent: Frame | null): Frame[] => {
    const own = children.get(parent?.region.id ?? null) ?? [];
    // Estimates can put the children over their parent.
    const whole = Math.max(
      parent?.region.cycles ?? 0,
      sumOf(own, (region) => region.cycles),
    );
    let left = parent?.left ?? 0;
    return own.flatMap((region) => {
      const frame = {
        region,
        level: region.depth,
        left,
        width: ((parent?.width ?? 1) * (region.cycles ?? 0)) / whole,
      };
      left += frame.width;
      return frame.width > 0.001 ? [frame, ...under(frame)] : [];
    });
  };
  const path: Frame[] = [];
  for (let region = chosen; region; region = regions.find(({ id }) => id === path[0]!.region.parentId)) {
    path.unshift({ region, level: region.depth, left: 0, width: 1 });
  }
  return [...path, ...under(path.at(-1) ?? null)];
}

export function RegionTable({
  regions,
  nested,
  selected,
}: {
  regions: readonly LwpRegion[];
  nested: boolean;
  selected?: LwpRegion;
}) {
  return (
    <Table
      label="Regions"
      rows={regions}
      selected={selected}
      page={nested ? 100 : 10}
      link={linkToRegion}
      columns={[
        {
          header: 'Region',
          cell: (region) => (
            <span class="branch" style={{ paddingLeft: `${nested ? region.depth : 0}em` }}>
              <b>{regionLabel(region)}</b>{' '}
              <span class="soft">
                {region.file && `${region.file}:${region.lines.join(',')}`} {region.ops.join(' ')}
              </span>
            </span>
          ),
        },
        {
          header: 'Runs',
          cell: ({ runs, atLeast }) => `${formatCount(runs)}${atLeast ? '+' : ''}`,
          optional: true,
        },
        { header: 'Cycles', cell: ({ cycles, estimated }) => cyclesText(cycles, estimated) },
        { header: 'Self', cell: ({ selfCycles, selfEstimated }) => cyclesText(selfCycles, selfEstimated) },
        { header: 'Share', cell: ({ share }) => <Meter fraction={share}>{formatShare(share)}</Meter> },
      ]}
    />
  );
}

export function LoopsView({ lwp: { regions }, place }: { lwp: LwpResult; place: Place }) {
  const [box, pixels] = useWidth<HTMLDivElement>();
  const chosen = regions.find(({ id }) => String(id) === place.region);
  const frames = framesOf(regions, chosen);
  const levels = frames.reduce((most, { level }) => Math.max(most, level + 1), 0);
  return (
    <>
      <Card
        title="Cycles by function and loop"
        tools={
          chosen ? (
            <a href={linkTo({ view: 'loops' })}>Show all</a>
          ) : (
            <span class="soft">Select a region to zoom in</span>
          )
        }
      >
        <div class="flame" ref={box} style={{ height: `${levels * LEVEL_PIXELS}px` }}>
          {frames.map(({ region, level, left, width }) => {
            const full = `${regionLabel(region)}: ${cyclesText(region.cycles, region.estimated)} cycles, ${formatShare(region.share)}`;
            return (
              <a
                key={region.id}
                href={linkToRegion(region)}
                class={`${region.kind} ${region.estimated ? 'estimated' : ''}`}
                title={full}
                aria-label={full}
                style={{
                  top: `${level * LEVEL_PIXELS}px`,
                  left: `${100 * left}%`,
                  width: `${100 * width}%`,
                  height: `${LEVEL_PIXELS}px`,
                }}
              >
                {[full, regionLabel(region), `#${region.id}`].find(
                  (text) => text.length * LETTER_PIXELS + 12 < width * pixels,
                )}
              </a>
            );
          })}
        </div>
        {regions.some((region) => region.estimated) && (
          <p class="soft">Hatching and ~ mark figures that are scaled up from the recorded runs.</p>
        )}
      </Card>
      <Card title="Tree">
        <RegionTable regions={regions} nested selected={chosen} />
      </Card>
    </>
  );
}
