/** One screen about a library. */
import { sumOf } from '../../model/collections.js';
import type { Library, LibraryFunction, LoopCount } from '../../model/library.js';
import { formatCount } from '../../model/units.js';
import { renderTable } from '../formats.js';
import type { Column } from '../table.js';
import { type FunctionColumn, REPORTS, ranked } from './reports.js';
import { renderFunctions } from './tables.js';
import { libraryLine, paragraphs, prose, type View } from './words.js';

interface Topic {
  id: string;
  what: string;
  header: string;
  flag: string;
  count(fn: LibraryFunction): LoopCount;
}

const TOP = 6;

/** The costliest first: a function's rank goes by these in turn. */
const TOPICS: Topic[] = [
  {
    id: 'vector_spills',
    what: 'Vector spills',
    header: 'V-spills',
    flag: '--spills',
    count: (fn) => fn.vectorSpills,
  },
  { id: 'divides', what: 'Software divides', header: 'Divides', flag: '--swdiv', count: (fn) => fn.divides },
  {
    id: 'promotions',
    what: 'Float promotions',
    header: 'Promotions',
    flag: '--promotions',
    count: (fn) => fn.promotions,
  },
  {
    id: 'costly_calls',
    what: 'Other costly calls',
    header: 'Calls',
    flag: '--calls',
    count: (fn) => fn.costlyCalls,
  },
  {
    id: 'scalar_spills',
    what: 'Scalar spills',
    header: 'S-spills',
    flag: '--spills',
    count: (fn) => fn.scalarSpills,
  },
];

function topicColumns({ functions }: Library): Column<Topic>[] {
  const figure = (id: string, header: string, part: (count: LoopCount) => number): Column<Topic> => ({
    id,
    header,
    value: (topic) => sumOf(functions, (fn) => part(topic.count(fn))),
    show: formatCount,
  });
  return [
    { id: 'what', header: 'What', value: (topic) => topic.what },
    figure('in_loop', 'In loops', (count) => count.inLoop),
    figure('functions', 'In functions', (count) => Math.sign(count.inLoop)),
    figure('total', 'Anywhere', (count) => count.total),
    { id: 'flag', header: 'Listed by', value: (topic) => `inspect ${topic.flag}` },
  ];
}

function shellWord(text: string): string {
  return /^[\w./:@+=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function renderOverview(library: Library, view: View): string {
  const totals = renderTable(topicColumns(library), TOPICS, view.format, view.terminal);
  if (view.format === 'csv') return totals;
  const heading = prose(libraryLine(library), view);
  const worst = ranked(
    { ...REPORTS.spills, keys: (fn) => TOPICS.map((topic) => topic.count(fn).inLoop) },
    library.functions.filter((fn) => TOPICS.some((topic) => topic.count(fn).inLoop > 0)),
  );
  if (worst.length === 0)
    return paragraphs(heading, totals, prose('No loop holds a spill or a costly call.', view));
  const columns: FunctionColumn[] = [
    { id: 'function', header: 'In the loops of', value: (fn) => fn.name, minWidth: 20 },
    ...TOPICS.map(({ id, header, count }) => ({
      id,
      header,
      value: (fn: LibraryFunction) => count(fn).inLoop,
      show: formatCount,
      sums: true,
    })),
  ];
  const next = `Next: kernscope inspect ${shellWord(library.name)} --disasm ${shellWord(worst[0]!.name)} --spills-only`;
  // A command stays on one line, so that it can be copied.
  const unwrapped = { ...view, terminal: { ...view.terminal, width: Infinity } };
  return paragraphs(heading, totals, renderFunctions(columns, worst, TOP, view), prose(next, unwrapped));
}
