import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { HotOp } from '../../../analysis/code/hot-code.js';
import { formatAddress, type Loop } from '../../../model/library.js';
import { counted, formatCount, formatTime } from '../../../model/units.js';
import { type PacketLine, unpackListing } from '../../listing-text.js';
import type { FunctionPart, MainBlock } from '../../payload.js';
import { useBlock } from '../blocks.js';
import { Card, Details, Figures, Loading, Search, Toggle } from '../parts/basics.js';
import { type Column, Table } from '../parts/table.js';
import { amend, linkToOp, linkWith, type Place } from '../place.js';

const COUNTS: Record<string, { header: string; of(code: FunctionPart): number; optional?: boolean }> = {
  vector: { header: 'V-spills', of: (code) => code.vectorSpills.inLoop },
  scalar: { header: 'S-spills', of: (code) => code.scalarSpills.inLoop, optional: true },
  divides: { header: 'Divides', of: (code) => code.divides.inLoop },
  packets: { header: 'Packets', of: (code) => code.packets, optional: true },
};

function ordered(functions: readonly FunctionPart[], { q = '', sort = 'vector' }: Place): FunctionPart[] {
  const { of } = Object.hasOwn(COUNTS, sort) ? COUNTS[sort]! : COUNTS.vector!;
  return functions
    .filter(({ name }) => name.toLowerCase().includes(q.toLowerCase()))
    .sort((a, b) => of(b) - of(a) || b.packets - a.packets);
}

export function FunctionTable({
  functions,
  place,
  selected,
  page,
}: {
  functions: readonly FunctionPart[];
  place: Place;
  selected?: FunctionPart;
  page: number;
}) {
  const counts = Object.entries(COUNTS).map(
    ([sort, { header, of, optional }]): Column<FunctionPart> => ({
      header,
      sort: selected && sort,
      optional,
      cell: (code) => formatCount(of(code)),
    }),
  );
  return (
    <Table
      label="Functions"
      rows={ordered(functions, place)}
      selected={selected}
      sort={place.sort ?? 'vector'}
      page={page}
      link={({ address }) => linkWith({ view: 'code', fn: address.toString(16), loop: undefined })}
      columns={[{ header: 'Function', cell: ({ name }) => name }, ...counts]}
    />
  );
}

function hasTag({ instructions }: PacketLine, ...styles: string[]): boolean {
  return instructions.some(({ tags }) => tags.some(({ style }) => styles.includes(style)));
}

function Listing({ code, lines, place }: { code: FunctionPart; lines: readonly PacketLine[]; place: Place }) {
  const box = useRef<HTMLElement>(null);
  const loop = code.loops[Number(place.loop) - 1];
  const start = loop?.start ?? lines.find((line) => hasTag(line, 'red'))?.address;
  useEffect(() => {
    const target = box.current!.querySelector<HTMLElement>(`[data-address="${start}"]`);
    box.current!.scrollTop = Math.max(0, (target?.offsetTop ?? 0) - 60);
  }, [start, code, place.faults]);
  return (
    <section class="listing" tabIndex={0} aria-label="Listing" ref={box}>
      {lines
        .filter((line) => !place.faults || hasTag(line, 'red', 'yellow'))
        .map(({ address, loopId, source, instructions }) => (
          <div key={address} data-address={address} class={address === loop?.start ? 'selected' : ''}>
            {source && <div class="source">; {source}</div>}
            {instructions.map(({ text, tags }, index) => (
              <div key={index}>
                <span class="soft">
                  {(index === 0 ? address.toString(16) : '').padStart(6)}{' '}
                  {'│'.repeat(code.loops[loopId - 1]?.depth ?? 0).padEnd(3)}
                </span>
                {index === 0 ? ' { ' : '   '}
                {text}
                {tags.map((tag) => (
                  <span key={tag.text} class={`tag ${tag.style}`}>
                    {tag.text}
                  </span>
                ))}
              </div>
            ))}
          </div>
        ))}
    </section>
  );
}

function FunctionDetails({ code, hot, place }: { code: FunctionPart; hot: readonly HotOp[]; place: Place }) {
  const listings = useBlock('listings');
  const packed = listings?.[code.address];
  const lines = useMemo(() => packed && unpackListing(packed, code.address), [packed, code]);
  const users = hot.flatMap((op) =>
    op.functions.flatMap(({ address, confidence }) => (address === code.address ? [{ op, confidence }] : [])),
  );
  const spills = (kind: 'vectorSpills' | 'scalarSpills') => (loop: Loop) =>
    formatCount(loop[kind].stores + loop[kind].loads);
  return (
    <Card title={code.name} name="function" tools={<span class="soft">{formatAddress(code.address)}</span>}>
      <Figures
        items={[
          ['Packets', formatCount(code.packets)],
          ['HVX ops a packet', (code.hvxOps / (code.packets || 1)).toFixed(2)],
          ['Vector spills in loops', formatCount(code.vectorSpills.inLoop)],
          ['Scalar spills in loops', formatCount(code.scalarSpills.inLoop)],
          ['Divides in loops', formatCount(code.divides.inLoop)],
        ]}
      />
      {users.slice(0, 3).map(({ op, confidence }) => (
        <p key={`${op.key.op} ${op.key.kernel}`}>
          Runs in{' '}
          <a href={linkToOp(op.key)}>
            {op.key.op} {op.key.kernel}
          </a>{' '}
          <span class="soft">
            ({formatTime(op.timeNs)}; match: {confidence})
          </span>
        </p>
      ))}
      {code.loops.length > 0 && (
        <div class="loop-tree">
          <Table
            label="Loop tree"
            rows={code.loops}
            selected={code.loops[Number(place.loop) - 1]}
            link={({ id }) =>
              linkWith({ fn: code.address.toString(16), loop: String(id), faults: undefined })
            }
            columns={[
              {
                header: counted(code.loops.length, 'loop'),
                cell: ({ id, type, depth, start }) => (
                  <span class="branch" style={{ paddingLeft: `${depth - 1}em` }}>
                    #{id} {type} <span class="soft">{formatAddress(start)}</span>
                  </span>
                ),
              },
              { header: 'Packets', cell: ({ packets }) => formatCount(packets) },
              {
                header: 'HVX/packet',
                cell: ({ hvxOps, packets }) => (hvxOps / packets).toFixed(2),
                optional: true,
              },
              { header: 'V-spills', cell: spills('vectorSpills') },
              { header: 'S-spills', cell: spills('scalarSpills'), optional: true },
            ]}
          />
        </div>
      )}
      <div class="card-head">
        <h3>Listing</h3>
        <Toggle on={Boolean(place.faults)} onClick={() => amend({ faults: place.faults ? undefined : '1' })}>
          Only spills and calls
        </Toggle>
      </div>
      {!listings && <Loading />}
      {listings && !lines && (
        <p>The report has no room for this listing. kernscope inspect --disasm {code.name} prints it.</p>
      )}
      {lines && <Listing code={code} lines={lines} place={place} />}
    </Card>
  );
}

export function CodeView({
  library,
  hot,
  place,
}: {
  library: NonNullable<MainBlock['library']>;
  hot: readonly HotOp[];
  place: Place;
}) {
  const { functions, name } = library;
  const selected =
    functions.find(({ address }) => address.toString(16) === place.fn) ?? ordered(functions, {})[0];
  return (
    <div class="with-details wide-details">
      <Card title={name} name="function-list" tools={<Search label="Search functions" value={place.q} />}>
        <FunctionTable functions={functions} place={place} selected={selected} page={60} />
        <p class="soft">Spills and divides are those inside loops.</p>
      </Card>
      {selected && (
        <Details chosen={place.fn}>
          <FunctionDetails code={selected} hot={hot} place={place} />
        </Details>
      )}
    </div>
  );
}
