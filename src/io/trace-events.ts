/** Streams the events of a Chrome trace: a JSON list, alone or as `traceEvents`. */
import { StringDecoder } from 'node:string_decoder';
import { InputError } from '../model/errors.js';
import type { Chunks } from './input.js';
import { checkNesting, findSyntaxFault, isObject, lineAt } from './json.js';

export type TraceEvent = Record<string, unknown>;

const MAX_EVENT_BYTES = 4 << 20;
const MAX_NESTING = 32;
/** The events of a small piece are freed while that is still cheap for the garbage collector. */
const PIECE_BYTES = 1 << 16;
const PHASE_KEY = '"ph"';
const REMEDY = 'Give the trace as the profiler wrote it: whole, and with no other output';

/** Tells events their lines, which the parser does not, by finding the one `"ph"` that each has. */
class Locator {
  text = '';
  /** The piece before `text`, the line on which it starts, and whether it starts the file. */
  previous = { text: '', line: 1, first: true };
  private firstLine = 1;
  private line = 1;
  private nextLineFeed = -1;
  private searchFrom = 0;

  moveOn(text: string): void {
    this.previous = { text: this.text, line: this.firstLine, first: this.previous.text === '' };
    this.firstLine = this.lineAt(this.text.length);
    this.text = text;
    this.nextLineFeed = text.indexOf('\n');
    this.searchFrom = 0;
  }

  /** Positions must not go back. */
  lineAt(position: number): number {
    for (; this.nextLineFeed >= 0 && this.nextLineFeed < position; this.line++)
      this.nextLineFeed = this.text.indexOf('\n', this.nextLineFeed + 1);
    return this.line;
  }

  nextEventLine(): number {
    const { text } = this;
    // The search is fastest when it starts with a rare character.
    let at = text.indexOf('h"', this.searchFrom);
    while (at >= 0 && !text.startsWith(PHASE_KEY, at - 2)) at = text.indexOf('h"', at + 2);
    this.searchFrom = at < 0 ? text.length : at + 2;
    return this.lineAt(at);
  }
}

/** Each piece stops just inside an event, so that all those before it are whole. */
async function* piecesOf(utf8: Chunks): AsyncIterable<string> {
  const decoder = new StringDecoder();
  let rest = Buffer.alloc(0);
  let waitForBytes = PIECE_BYTES;
  for await (const chunk of utf8) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      const bytes = Buffer.concat([rest, chunk.subarray(at, at + PIECE_BYTES)]);
      const key = bytes.lastIndexOf(PHASE_KEY);
      const end = key > 0 ? key : bytes.length < waitForBytes ? 0 : bytes.length;
      // The parser goes over an unfinished object again for each piece of it.
      if (end > 0) waitForBytes = key > 0 ? PIECE_BYTES : Math.min(4 * waitForBytes, MAX_EVENT_BYTES / 2);
      rest = bytes.subarray(end);
      if (end > 0) yield decoder.write(bytes.subarray(0, end));
    }
  }
  yield decoder.end(rest);
}

/** Along the last members, where the parser is at work. */
function isTooDeep(root: unknown): boolean {
  let value = root;
  for (let depth = 0; typeof value === 'object' && value !== null; depth++) {
    if (depth === MAX_NESTING) return true;
    value = (Array.isArray(value) ? value : Object.values(value)).at(-1);
  }
  return false;
}

function eventsOf(root: unknown): unknown[] {
  const events = isObject(root) ? root.traceEvents : root;
  return Array.isArray(events) ? events : [];
}

/** The parser may meet a fault only with the next piece, so the last two are searched. */
function syntaxFault(name: string, { previous, text }: Locator): InputError {
  const pieces = previous.text + text;
  const insideEvent = pieces.startsWith(PHASE_KEY);
  const searched = insideEvent ? `{"traceEvents":[{${pieces}` : pieces;
  const place = (position: number): string => `${name}:${previous.line - 1 + lineAt(searched, position)}`;
  checkNesting(searched, place);
  const fault = insideEvent || previous.first ? findSyntaxFault(searched) : null;
  const cause = fault ? `not valid JSON (${fault.what})` : 'not valid JSON, from this line or a later one';
  return new InputError(place(fault?.position ?? 0), cause, REMEDY);
}

/** Returns what the file holds beside its events, and its number of lines. */
export async function scanTraceEvents(
  utf8: Chunks,
  name: string,
  visit: (event: TraceEvent, line: number) => void,
): Promise<{ header: Record<string, unknown>; lines: number }> {
  const { parseChunked } = await import('@discoveryjs/json-ext');
  const locator = new Locator();
  let sinceEvent = 0;
  let ended = false;

  const refuse = (cause: string): InputError =>
    new InputError(`${name}:${locator.lineAt(0)}`, cause, 'Check that it is the right file');
  const hand = (events: unknown[]): void => {
    for (const event of events) if (isObject(event)) visit(event, locator.nextEventLine());
  };
  async function* located(): AsyncIterable<string> {
    for await (const piece of piecesOf(utf8)) {
      locator.moveOn(piece);
      yield piece;
    }
    ended = true;
  }
  function takeWholeEvents(root: unknown): void {
    if (isTooDeep(root)) throw refuse(`nested deeper than the limit of ${MAX_NESTING} levels`);
    const events = eventsOf(root);
    sinceEvent = events.length > 1 ? 0 : sinceEvent + locator.text.length;
    if (sinceEvent > MAX_EVENT_BYTES)
      throw refuse(`an event or header is larger than the limit of ${MAX_EVENT_BYTES >> 20} MiB`);
    hand(events.splice(0, events.length - 1));
  }

  const lastLine = (): number => locator.lineAt(locator.text.trimEnd().length);
  const unfinished = (): InputError =>
    new InputError(`${name}:${lastLine()}`, 'the JSON is cut off, or other text follows it', REMEDY);

  // The parser accepts a text that stops at a bracket, so only a root that it calls whole is taken.
  let whole: unknown;
  try {
    await parseChunked(located(), {
      onChunk: (_parsed, _chunk, _pending, state) => takeWholeEvents(state.currentRootValue),
      onRootValue: (root) => {
        whole = root;
      },
    });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw ended ? unfinished() : syntaxFault(name, locator);
  }
  if (whole === undefined) throw unfinished();
  hand(eventsOf(whole));
  return { header: isObject(whole) ? whole : {}, lines: lastLine() };
}
