/** Something in a profile that is worth acting on. */
export interface Finding {
  /** The id of the rule that found it. */
  rule: string;
  /** What was seen, in one sentence. */
  summary: string;
  evidence: {
    facts: string[];
    /** The keys of the rows that it is about. A key may name fewer fields than a row has. */
    rows: Record<string, string | number | null>[];
    /** Of the input. */
    lines: number[];
  };
  /** The time at stake, which is the ranking. Null when the profile cannot say. */
  timeNs: number | null;
  /** What to try. */
  advice: string;
}
