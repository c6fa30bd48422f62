/** The characters that `JSON.stringify` lets through, although a terminal acts on them or a browser reorders text by them. */
const UNESCAPED = /[\x7f-\x9f\p{Bidi_Control}\u2028\u2029]/gu;

function codeOf(character: string): string {
  return character.charCodeAt(0).toString(16).padStart(4, '0');
}

/** The same JSON, safe to print. */
export function escapeControls(json: string): string {
  return json.replace(UNESCAPED, (character) => `\\u${codeOf(character)}`);
}

/** For JSON whose text a page shows: each such character becomes its name, as in `[U+202E]`. */
export function nameControls(json: string): string {
  return json.replace(UNESCAPED, (character) => `[U+${codeOf(character).toUpperCase()}]`);
}
