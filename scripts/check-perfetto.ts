/** `npx tsx scripts/check-perfetto.ts perfetto_trace.proto TRACE` decodes a trace with Perfetto's own schema. */
import { readFileSync } from 'node:fs';
import protobuf from 'protobufjs';
import { decodeSlices } from './perfetto-slices.js';

const [schemaPath, tracePath] = process.argv.slice(2) as [string, string];
const schema = protobuf.loadSync(schemaPath);
const bytes = readFileSync(tracePath);

// Decoding drops the fields that the schema lacks, so the length shows whether there were any.
const type = schema.lookupType('perfetto.protos.Trace');
if (type.encode(type.decode(bytes)).finish().length !== bytes.length)
  throw new Error('Some fields are not in the schema.');

const ops = decodeSlices(schema, bytes).filter((slice) => slice.category === 'operator');
const totalNs = ops.reduce((sum, slice) => sum + (slice.durationNs ?? 0), 0);
console.log(`Every field is in the schema. ${ops.length} op slices sum to ${totalNs / 1e3} us.`);
