/** One limit of a machine. A null key means that the roof holds whatever that key is. */
export interface Roof {
  /** Unique among the roofs it is listed with. */
  name: string;
  kind: 'compute' | 'memory';
  /** Operations (a multiply-add is two), or bytes. */
  perSecond: number;
  /** `profile`: stated in the profile itself. `observed`: only the best rate seen in it, so the true limit may be higher.
   * `predicted`: from the cycles of an op's own loops. */
  origin: 'measured' | 'specified' | 'imported' | 'profile' | 'observed' | 'predicted';
  /** Where the figure comes from, in words. */
  source: string | null;
  /** Holds for devices whose name starts with this: `HTP`, `cpu`, `cuda0`. */
  device: string | null;
  /** `hvx`, `hmx`, `tensorcore`, `avx2`, `avx512`, `amx`, `neon`; a suffix such as `avx512-vnni` is a kind of it. */
  engine: string | null;
  /** `f64`, `f32`, `f16`, `bf16`, `int8`; other spellings are understood. */
  dtype: string | null;
  threads: number | null;
  /** Of a memory roof: `L1`, `L2`, `L3`, `DRAM`. */
  level: string | null;
}

export interface Machine {
  name: string;
  description: string | null;
  roofs: Roof[];
}

export function createRoof(
  fields: Pick<Roof, 'name' | 'kind' | 'perSecond' | 'origin'> & Partial<Roof>,
): Roof {
  const { name, kind, perSecond, origin, ...keys } = fields;
  return {
    name,
    kind,
    perSecond,
    origin,
    source: null,
    device: null,
    engine: null,
    dtype: null,
    threads: null,
    level: null,
    ...keys,
  };
}
