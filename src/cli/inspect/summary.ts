import { Binary } from '../../binary/binary.js';
import type { Input } from '../../io/input.js';
import type { Format } from '../../render/formats.js';
import { renderOverview } from '../../render/inspect/overview.js';
import type { Session } from '../session.js';
import { libraryJson } from './output.js';

/** The one screen that `kernscope LIB.so` prints. Its JSON is that of `inspect`, in address order. */
export async function printLibrarySummary(session: Session, input: Input, format: Format): Promise<void> {
  const binary = await Binary.open(input);
  const library = binary.library(binary.image.functions, format === 'json');
  session.print(
    format === 'json'
      ? libraryJson(library, library.functions)
      : renderOverview(library, { format, terminal: session.terminal }),
  );
  session.warn(library.warnings);
}
