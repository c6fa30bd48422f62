import { InputError } from '../model/errors.js';

const MAX_NESTING = 32;
/** With fewer brackets than this, no nesting is costly, and the slower check can wait for a fault. */
const HARMLESS_BRACKETS = 250_000;
const [QUOTE, BACKSLASH] = [0x22, 0x5c];

export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < position; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

function hasMany(text: string, bracket: string): boolean {
  let at = text.indexOf(bracket);
  for (let count = 0; at >= 0 && count < HARMLESS_BRACKETS; count++) at = text.indexOf(bracket, at + 1);
  return at >= 0;
}

/** How many brackets are left open. Deep nesting is refused here because `JSON.parse` would spend gigabytes on it. */
function openBrackets(text: string, place: (position: number) => string): number {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) quoted = !quoted;
    else if (quoted) at += Number(code === BACKSLASH);
    else if (code === 0x5d || code === 0x7d) depth--;
    else if ((code === 0x5b || code === 0x7b) && ++depth > MAX_NESTING) {
      const cause = `nested deeper than the limit of ${MAX_NESTING} levels`;
      throw new InputError(place(at), cause, 'Check that it is the right file');
    }
  }
  return depth;
}

/** @param firstLine Where `text` starts in its file. */
export function parseJson(text: string, name: string, remedy: string, firstLine = 1): unknown {
  const place = (position: number): string => `${name}:${firstLine - 1 + lineAt(text, position)}`;
  if (text.trim() === '') throw new InputError(name, 'the file is empty', remedy);
  if (hasMany(text, '[') || hasMany(text, '{')) openBrackets(text, place);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const unclosed = openBrackets(text, place) > 0;
    const position = Number(/at position (\d+)/.exec(message)?.[1]);
    const end = text.trimEnd().length;
    if (unclosed && (position >= end || message.includes('end of JSON')))
      throw new InputError(place(end), 'the JSON is cut off', remedy);
    const detail = message
      .replace(/ (?:in JSON )?at position.*| is not valid JSON$/s, '')
      .replace(/\s+/g, ' ');
    throw new InputError(
      Number.isNaN(position) ? name : place(position),
      `not valid JSON (${detail})`,
      remedy,
    );
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
