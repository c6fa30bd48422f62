import type { Library, LibraryFunction } from '../../model/library.js';
import { renderJson } from '../../render/text.js';

export const SCHEMA = 'kernscope.inspect/1';

export function libraryJson(
  library: Library,
  functions: readonly LibraryFunction[],
  extra: object = {},
): string {
  const { functions: _, warnings, ...totals } = library;
  return renderJson({ schema: SCHEMA, library: totals, functions, ...extra, warnings });
}
