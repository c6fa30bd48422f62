export interface Histogram {
  leastNs: number;
  mostNs: number;
  /** True when the bins are equal ratios apart, which shows a spread of several times better. */
  logarithmic: boolean;
  counts: number[];
}

const BINS = 32;

export function histogramOf(times: Float64Array): Histogram | null {
  if (times.length < 2) return null;
  let [leastNs, mostNs] = [Infinity, 0];
  for (const time of times) {
    if (time < leastNs) leastNs = time;
    if (time > mostNs) mostNs = time;
  }
  const logarithmic = leastNs > 0 && mostNs > 5 * leastNs;
  const scale = logarithmic ? Math.log : (time: number): number => time;
  const [origin, range] = [scale(leastNs), scale(mostNs) - scale(leastNs) || 1];
  const counts = Array<number>(BINS).fill(0);
  for (const time of times)
    counts[Math.min(BINS - 1, Math.floor(((scale(time) - origin) / range) * BINS))]!++;
  return { leastNs, mostNs, logarithmic, counts };
}
