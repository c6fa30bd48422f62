/** QNN's profile events, as ONNX Runtime writes them (providers/qnn/builder/qnn_profile_serializer.cc). */
import { checkLineEnds } from '../../io/line-ends.js';
import { scanLines } from '../../io/lines.js';
import { InputError } from '../../model/errors.js';
import { counted } from '../../model/units.js';
import type { DocumentImporter } from '../importer.js';
import { Runs } from './runs.js';

/** A spreadsheet may have changed the delimiter, quoted the cells and grouped the digits. */
const HEADER = /Msg.Timestamp[" ]{0,4}([,;\t]).*/i;
const COLUMNS =
  /^Msg.Timestamp,Message,Time,Unit.of.Measurement,Timing.Source,Event.Level,Event.Identifier,*$/i;
const COLUMN_NAME = /\b(?:Msg.Timestamp|Unit.of.Measurement|Timing.Source|Event.Level|Event.Identifier)\b/gi;
const REMEDY = 'Give the CSV as it was written, with its seven columns in order';
const WHOLE_NUMBER = /^(?:\d{1,15}|\d{1,3}(?:[,.'’\s]\d{3}){1,4})$/;
const LOOKS_LIKE_A_ROW = /\b(?:NODE|CYCLES|SUB-EVENT)\b|\(execute\) time/;

/** The writer quotes nothing, so the last cell takes the rest of the line. */
function rowPattern(delimiter: string): RegExp {
  const cell = ` {0,4}(?:"([^"]{0,40})"|([^"${delimiter}]{0,40})) {0,4}${delimiter}`;
  return new RegExp(
    `${delimiter}${cell}${cell}${cell}[" ]{0,4}[A-Z]{1,16}[" ]{0,4}${delimiter}[" ]{0,4}(ROOT|SUB-EVENT)[" ]{0,4}${delimiter}`,
  );
}

function namesColumns(text: string): boolean {
  return new Set(text.match(COLUMN_NAME)).size >= 4;
}

function delimiterOf(header: string, place: string): string {
  const [names = '', delimiter = ','] = HEADER.exec(header) ?? [];
  const cells = names.split(delimiter).map((name) => name.replaceAll('"', '').trim());
  if (COLUMNS.test(cells.join())) return delimiter;
  throw new InputError(place, 'columns were added, removed or moved', REMEDY);
}

/** Returns whether the row could be read. */
function readRow(row: RegExpExecArray, runs: Runs, line: number, terminated: boolean): boolean {
  const [message, digits = '', unit = ''] = [1, 3, 5].map((group) => (row[group] ?? row[group + 1])?.trim());
  const name = row.input.slice(row.index + row[0].length).replace(/^[" ]{1,4}|[,;"\s]{1,16}$/g, '');
  const amount = WHOLE_NUMBER.test(digits) ? Number(digits.replace(/\D/g, '')) : Number.NaN;
  const inCycles = unit === 'CYCLES';
  if (row[7] === 'ROOT') {
    if (Number.isNaN(amount)) return unit !== 'US' && !inCycles;
    runs.addRoot(name, amount, unit);
  } else if (message === 'NODE' || inCycles) {
    const cut = !terminated && inCycles && !name.endsWith(')');
    if (Number.isNaN(amount) || name === '' || cut || !(inCycles || unit === 'US')) return false;
    runs.addNode({ name, amount, inCycles, line });
  }
  return true;
}

export const qnnCsv: DocumentImporter = {
  id: 'qnn-csv',
  title: 'QNN profile',
  detect: namesColumns,
  async read(utf8, builder) {
    const { source } = builder.profile;
    const runs = new Runs(builder);
    let pattern = rowPattern(',');
    source.lines = await scanLines(utf8, source.name, (line) => {
      const text = line.text().replaceAll('\u00a0', ' ');
      if (namesColumns(text)) {
        checkLineEnds(text.slice(text.search(COLUMN_NAME)), source.name);
        pattern = rowPattern(delimiterOf(text, `${source.name}:${line.number}`));
        return;
      }
      const row = pattern.exec(text);
      if (row ? !readRow(row, runs, line.number, line.terminated) : LOOKS_LIKE_A_ROW.test(text))
        builder.malformed.add(line.number);
    });
    runs.finishRun();
    const [broken] = builder.malformed.first;
    if (builder.calls.length === 0 && broken !== undefined)
      throw new InputError(`${source.name}:${broken}`, 'no row of a node can be read', REMEDY);
    if (builder.calls.length === 0)
      throw new InputError(
        source.name,
        'this QNN profile has no row for a node',
        'Set profiling_level to detailed',
      );
    if (runs.estimated)
      builder.warn(
        'estimated-times',
        "times are estimates: each node gets its cycles' share of the accelerator's time",
      );
    if (runs.untimed > 0)
      builder.warn(
        'lost-records',
        `no accelerator time for ${counted(runs.untimed, 'run')}, whose nodes have only cycles`,
      );
  },
};
