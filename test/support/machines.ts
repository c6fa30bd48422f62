import { createRoof } from '../../src/model/machine.js';

/** A made-up machine with these rates a second. It lacks a roof whose rate is not given. */
export const chip = (compute, memory) => ({
  name: 'chip',
  description: null,
  roofs: Object.entries({ compute, memory }).flatMap(([kind, perSecond]) =>
    perSecond ? createRoof({ name: kind, kind, perSecond, origin: 'specified' }) : [],
  ),
});
