import protobuf from 'protobufjs';

/** The few fields that we write. `scripts/check-perfetto.ts` decodes with the whole of Perfetto's own schema. */
const SCHEMA = `
syntax = "proto2";
package perfetto.protos;
message Trace { repeated Packet packet = 1; }
message Packet { optional uint64 timestamp = 8; optional Event track_event = 11; optional Track track_descriptor = 60; }
message Track { optional uint64 uuid = 1; optional string name = 2; optional bytes process = 3; optional uint64 parent_uuid = 5;
  optional int32 child_ordering = 11; optional int32 sibling_order_rank = 12; }
message Event { optional int32 type = 9; optional uint64 track_uuid = 11; repeated string categories = 22; optional string name = 23; }
`;

export const OUR_SCHEMA = protobuf.parse(SCHEMA).root;
