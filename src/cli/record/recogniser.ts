import { ProfileBuilder } from '../../import/builder.js';
import { MARKER } from '../../import/onednn/pasted.js';
import { IMPORTERS } from '../../import/registry.js';
import { LineScanner } from '../../io/lines.js';

const LEAN = { timeline: false, counters: false };

/** Tells profile lines from a program's own by offering them to the importers. Give it one stream, in order. */
export class Recogniser {
  private claimed = false;
  private readonly readers = IMPORTERS.filter((importer) => 'createReader' in importer).map((importer) =>
    importer.createReader(new ProfileBuilder('output', importer, LEAN)),
  );
  private readonly scanner = new LineScanner('output', (line) => {
    this.claimed = this.readers.some((reader) => reader.read(line));
  });

  /** How many of the line's first bytes the program itself wrote. Only the last line may lack its end. */
  ownBytes(line: Buffer): number {
    this.claimed = false;
    this.scanner.push(line);
    if (line.at(-1) !== 0x0a) this.scanner.end();
    // oneDNN shares stdout with the program, so its record may follow a prompt or a streamed token.
    return this.claimed ? Math.max(0, line.toString('latin1').search(MARKER)) : line.length;
  }
}
