let wordCount = 0;

/** A word of 4 to 12 bytes, held as three overlapping integers so that it is compared without a loop. */
export class Word {
  readonly length: number;
  readonly bytes: Buffer;
  /** A small number of its own, for whoever keeps notes on words in an array. */
  readonly id = wordCount++;
  private readonly middleAt: number;
  private readonly head: number;
  private readonly middle: number;
  private readonly tail: number;

  constructor(text: string) {
    const bytes = Buffer.from(text);
    if (bytes.length < 4 || bytes.length > 12) throw new RangeError(`"${text}" is not 4 to 12 bytes long`);
    this.length = bytes.length;
    this.bytes = bytes;
    this.middleAt = Math.min(4, bytes.length - 4);
    this.head = bytes.readInt32LE(0);
    this.middle = bytes.readInt32LE(this.middleAt);
    this.tail = bytes.readInt32LE(bytes.length - 4);
  }

  /** The caller checks that there is room for it. */
  isAt(view: DataView, at: number): boolean {
    return (
      view.getInt32(at, true) === this.head &&
      view.getInt32(at + this.length - 4, true) === this.tail &&
      (this.length <= 8 || view.getInt32(at + this.middleAt, true) === this.middle)
    );
  }
}
