/** The library's declarations as 0.1.0 shipped them. */
export interface Activity {
    kinds: SpanKind[];
    spans: Spans;
}
export type Assumption = 'engine-not-named' | 'no-roof-for-engine' | 'no-roof-for-type';
export type Basis = 'run' | 'pass' | 'scaled';
export interface BuildOptions {
    filter?: RegExp;
    timeline?: boolean;
    counters?: boolean;
}
export interface BusyRow {
    key: Key;
    calls: number;
    timeNs: number;
    cycles: number;
    threads: ThreadBusy[];
    stalls: Stall[];
}
export declare const CODE_COUNTS: readonly ['vectorSpills', 'scalarSpills', 'divides', 'promotions', 'packets', 'hvxOps'];
export type CallKind = 'divide' | 'promotion' | 'libm' | 'float-helper' | 'memory' | 'other';
export interface CallSite {
    address: number;
    callee: string;
    kind: CallKind;
    depth: number;
    source: SourceFrame[];
}
export interface Calls {
    length: number;
    op: Uint32Array;
    durationNs: Float64Array;
    scope: Uint32Array;
    cycles: Float64Array | null;
    repeats: Float64Array | null;
    startNs: Float64Array | null;
    startCycle: Float64Array | null;
    line: Float64Array | null;
    counters: Float64Array[];
}
export interface Cause {
    what: 'fusion' | 'kernel' | 'dtype' | 'layout' | 'variant' | 'calls';
    before: string;
    after: string;
}
export type CodeCounts = Record<(typeof CODE_COUNTS)[number], number>;
export interface CodeDiffRow {
    key: {
        function: string;
    };
    beforeNs: null;
    afterNs: null;
    verdict: Verdict;
    before: CodeCounts | null;
    after: CodeCounts | null;
}
export type Confidence = 'entry' | 'likely' | 'possible';
export interface Creation {
    op: Op;
    kind: 'op' | 'nested' | 'scope';
    cache: string | null;
    timeNs: number | null;
    callsBefore: number;
    line: number;
}
export interface CreationSummary {
    count: number;
    timeNs: number | null;
    cacheMisses: number;
}
export interface DiffRow {
    key: Key;
    briefShape: string | null;
    beforeNs: number | null;
    afterNs: number | null;
    verdict: Verdict;
    change: number | null;
    interval: [low: number, high: number] | null;
    samples: Record<Side, number>;
    causes: Cause[];
}
export declare const FIGURES: {
    readonly total: 'timeNs';
    readonly calls: 'calls';
    readonly mean: 'meanNs';
    readonly median: 'medianNs';
    readonly p90: 'p90Ns';
    readonly max: 'maxNs';
    readonly cycles: 'cycles';
    readonly flops: 'flopsPerSecond';
    readonly bandwidth: 'bytesPerSecond';
    readonly 'tot-usec': 'timeNs';
    readonly count: 'calls';
    readonly 'avg-usec': 'meanNs';
    readonly 'max-usec': 'maxNs';
    readonly 'avg-cycles': 'meanCycles';
    readonly 'max-cycles': 'maxCycles';
    readonly 'avg-pmu': 'meanCounter';
    readonly 'max-pmu': 'maxCounter';
};
export interface Fallback {
    op: string;
    tensor: string;
    evidence: 'scheduled' | 'rehearsed' | 'refused' | 'inferred';
    count: number;
    line: number | null;
}
export interface Finding {
    rule: string;
    summary: string;
    evidence: {
        facts: string[];
        rows: Record<string, string | number | null>[];
        lines: number[];
    };
    timeNs: number | null;
    advice: string;
}
export interface FunctionListing extends LibraryFunction {
    listing: ListedPacket[];
}
export interface HotFunction {
    name: string;
    address: number;
    confidence: Confidence;
    via: 'entry' | 'call' | 'pointer';
    caller: string | null;
    vectorSpills: number;
    scalarSpills: number;
    divides: number;
}
export interface HotOp {
    key: {
        op: string;
        kernel: string | null;
    };
    calls: number;
    timeNs: number | null;
    functions: HotFunction[];
}
export type Input = string | {
    name: string;
    bytes: Uint8Array | AsyncIterable<Uint8Array>;
};
export declare class InputError extends Error {
    readonly name = "InputError";
    constructor(place: string | null, cause: string, remedy: string);
}
export declare const KEY_ALIASES: {
    readonly dims: 'shape';
    readonly dtypes: 'dtype';
};
export type Key = Partial<Record<KeyName, KeyValue>>;
export type KeyName = keyof typeof OP_KEYS | keyof typeof PASS_KEYS | keyof typeof SCOPE_KEYS;
export type KeyValue = string | number | null;
export interface Library {
    name: string;
    arch: string | null;
    type: 'shared' | 'executable' | 'object';
    packets: number;
    words: number;
    unknownWords: number;
    functions: LibraryFunction[];
    warnings: string[];
}
export interface LibraryDiff {
    schema: 'kernscope.diff/1';
    warnings: string[];
    kind: 'library';
    libraries: Record<Side, {
        name: string;
        arch: string | null;
        totals: CodeCounts;
    }>;
    rows: CodeDiffRow[];
}
export interface LibraryFunction {
    name: string;
    address: number;
    bytes: number;
    packets: number;
    instructions: number;
    hvxOps: number;
    hmxOps: number;
    unknownWords: number;
    vectorSpills: SpillCount;
    scalarSpills: SpillCount;
    vectorLocals: LoopCount;
    scalarLocals: LoopCount;
    divides: LoopCount;
    promotions: LoopCount;
    costlyCalls: LoopCount;
    loops: Loop[];
    calls: CallSite[];
    addressesTaken: string[];
}
export interface ListedInstruction {
    address: number;
    word: number;
    text: string;
    stack: StackAccess | null;
    call: {
        callee: string | null;
        kind: CallKind;
    } | null;
}
export interface ListedPacket {
    address: number;
    instructions: ListedInstruction[];
    suffix: string;
    loopId: number | null;
    startsLoops: number[];
    endsLoops: number[];
    source: SourceFrame[];
}
export interface Loop {
    id: number;
    parentId: number | null;
    depth: number;
    type: 'loop0' | 'loop1' | 'branch';
    start: number;
    end: number;
    packets: number;
    hvxOps: number;
    vectorSpills: LoopSpills;
    scalarSpills: LoopSpills;
}
export interface LoopCount {
    inLoop: number;
    total: number;
}
export interface LoopSpills {
    stores: number;
    loads: number;
    roundTrips: number;
}
export interface LwpOptions {
    library?: Input;
    log?: Input;
    loadAddress?: number;
    infodump?: Input;
    spans?: boolean;
}
export interface LwpRegion {
    id: number;
    parentId: number | null;
    depth: number;
    loopDepth: number | null;
    kind: 'function' | 'loop' | null;
    function: string | null;
    runs: number;
    recordedRuns: number;
    cycles: number | null;
    estimated: boolean;
    atLeast: boolean;
    selfCycles: number | null;
    selfEstimated: boolean;
    share: number | null;
    minCycles: number | null;
    maxCycles: number | null;
    trend: number | null;
    parentInferred: boolean;
    otherParentIds: (number | null)[];
    open: boolean;
    entryOffsets: number[];
    exitOffsets: number[];
    file: string | null;
    lines: number[];
    ops: string[];
}
export interface LwpResult {
    schema: 'kernscope.lwp/1';
    warnings: string[];
    source: {
        name: string;
        format: 'tvm-lwp' | 'hexagon-mlir-lwp';
        records: number;
        library: string | null;
        loadAddress: number | null;
        loadAddressOrigin: 'given' | 'log' | 'call-sites' | null;
    };
    totals: {
        cycles: number | null;
        estimated: boolean;
        partial: boolean;
    };
    regions: LwpRegion[];
    unrecorded: {
        id: number;
        runs: number;
    }[];
    spans?: LwpSpan[];
}
export interface LwpSpan {
    id: number;
    start: number;
    cycles: number;
}
export interface Machine {
    name: string;
    description: string | null;
    roofs: Roof[];
}
export interface Message {
    kind: string;
    op: string | null;
    kernel: string | null;
    shape: string | null;
    dtype: string | null;
    text: string;
    count: number;
    line: number;
}
export interface NamedScope extends ScopeTotals {
    name: string;
    kernel: string | null;
}
export declare const OP_KEYS: {
    op: (op: Op) => string;
    shape: (op: Op) => string | null;
    dtype: (op: Op) => string | null;
    kernel: (op: Op) => string | null;
    variant: (op: Op) => string | null;
    layout: (op: Op) => string | null;
    device: (op: Op) => string | null;
    layer: (op: Op) => string | null;
    weight: (op: Op) => string | null;
};
export interface Op {
    dialect: string;
    kind: string;
    inputs: Tensor[];
    outputs: Tensor[];
    shape: string | null;
    briefShape: string | null;
    dtype: string | null;
    kernel: string | null;
    variant: string | null;
    device: string | null;
    layer: string | null;
    weight: string | null;
    attributes: Readonly<Record<string, string>>;
}
export interface Others extends Totals {
    rows: number;
}
export declare const PASS_KEYS: {
    pass: (_: Pass, index: number) => number;
    phase: (pass: Pass) => Phase | null;
};
export interface Pass {
    firstCall: number;
    endCall: number;
    tokens: number | null;
    phase: Phase | null;
}
export interface PassSummary extends TimeSplit {
    pass: number;
    phase: Phase | null;
    tokens: number | null;
}
export type Phase = 'warmup' | 'prefill' | 'decode';
export interface PhaseSummary extends TimeSplit {
    phase: Phase | null;
    passes: number;
    tokens: number | null;
    wallNs: number | null;
    reportedNs: number | null;
}
export interface Profile {
    source: Source;
    ops: Op[];
    calls: Calls;
    counterNames: string[];
    activity: Activity | null;
    scopes: Scope[];
    passes: Pass[];
    reportedPhases: ReportedPhase[];
    creations: Creation[];
    messages: Message[];
    fallbacks: Fallback[];
    roofs: Roof[];
    whole: Profile | null;
    warnings: string[];
}
export interface ProfileDiff {
    schema: 'kernscope.diff/1';
    warnings: string[];
    kind: 'profile';
    runs: Record<Side, string[]>;
    unit: 'run' | 'call';
    basis: Basis;
    confidence: number;
    minimumEffect: number;
    total: DiffRow;
    rows: DiffRow[];
}
export interface ProfileFigures {
    warnings: string[];
    source: Source;
    totals: Totals & {
        cycles: number | null;
        layers: number;
        notModelledNs: number;
    };
    rows: ProfileRow[];
    others: Others | null;
    counterNames: string[];
    scopes: ScopeSummary[];
    phases: PhaseSummary[];
    passes: PassSummary[];
    creations: CreationSummary;
    fallbacks: Fallback[];
    messages: Message[];
}
export interface ProfileOptions {
    by?: readonly KeyName[];
    sort?: SortName;
    top?: number;
    counter?: number;
    machine?: Machine;
    library?: Library;
}
export interface ProfileResult extends ProfileFigures {
    schema: 'kernscope.profile/1';
    findings: Finding[];
    timeline: BusyRow[];
    code: HotOp[] | null;
}
export interface ProfileRow extends Work {
    key: Key;
    calls: number;
    timeNs: number | null;
    share: number | null;
    meanNs: number | null;
    medianNs: number | null;
    p90Ns: number | null;
    maxNs: number | null;
    cycles: number | null;
    meanCycles: number | null;
    maxCycles: number | null;
    meanCounter: number | null;
    maxCounter: number | null;
}
export interface ReadOptions extends BuildOptions {
    format?: string;
    onProgress?(bytes: number): void;
}
export interface ReportedPhase {
    phase: Phase;
    tokens: number;
    timeNs: number;
}
export interface ResolvedAddresses {
    crash: {
        process: string | null;
        thread: string | null;
        reason: string | null;
        badAddress: number | null;
    } | null;
    loadAddress: number | null;
    loadAddressOrigin: 'option' | 'report' | 'inferred' | null;
    wrongBuild: boolean;
    frames: ResolvedFrame[];
    warnings: string[];
}
export interface ResolvedFrame {
    address: number;
    role: 'pc' | 'return' | 'address';
    libraryAddress: number | null;
    function: string | null;
    offset: number | null;
    file: string | null;
    line: number | null;
    source: SourceFrame[];
    reportedAs: string | null;
    module: string | null;
}
export interface Roof {
    name: string;
    kind: 'compute' | 'memory';
    perSecond: number;
    origin: 'measured' | 'specified' | 'imported' | 'profile' | 'observed';
    source: string | null;
    device: string | null;
    engine: string | null;
    dtype: string | null;
    threads: number | null;
    level: string | null;
}
export interface RooflineOptions {
    by?: readonly KeyName[];
    machine?: Machine;
}
export interface RooflineResult {
    schema: 'kernscope.roofline/1';
    warnings: string[];
    source: Source;
    machine: string | null;
    totals: Totals & {
        notModelledNs: number;
        savableNs: number | null;
    };
    roofs: Roof[];
    rows: RooflineRow[];
    scopes: RooflineRow[];
}
export interface RooflineRow extends Work {
    key: Key;
    calls: number;
    timeNs: number | null;
    intensity: number | null;
    computeRoof: string | null;
    memoryRoof: string | null;
    assumption: Assumption | null;
    floorNs: number | null;
    efficiency: number | null;
    bound: 'compute' | 'memory' | 'neither' | null;
    savableNs: number | null;
    setsRoof: boolean;
}
export declare const SCOPE_KEYS: {
    partition: (scope: Scope) => string | null;
};
export declare const SIDES: readonly ['before', 'after'];
export declare const SPAN_COLUMNS: readonly ['kind', 'call', 'scope', 'info', 'startCycle', 'endCycle', 'line'];
export interface Scope {
    kind: string;
    name: string | null;
    device: string | null;
    op: Op | null;
    timeNs: number | null;
    calls: number;
    callsNs: number;
    expectedCalls: number | null;
    inferred: boolean;
    endNs: number | null;
    startCycle: number | null;
    line: number | null;
}
export interface ScopeSummary extends ScopeTotals {
    kind: string;
    named: NamedScope[];
}
export interface ScopeTotals {
    count: number;
    timeNs: number | null;
    unexplainedNs: number | null;
    inferred: boolean;
    ops: {
        op: string;
        timeNs: number | null;
    }[];
}
export type Side = (typeof SIDES)[number];
export type SortName = keyof typeof FIGURES | keyof typeof KEY_ALIASES | KeyName;
export interface Source {
    name: string;
    format: string;
    title: string;
    lines: number;
    malformed: number;
    malformedLines: number[];
    facts: Record<string, string>;
    counts: Record<string, number>;
    unfiltered: Totals | null;
}
export interface SourceFrame {
    function: string | null;
    file: string | null;
    line: number | null;
}
export interface SpanKind {
    device: string | null;
    thread: number;
    unit: string;
    transfer: boolean;
    name: string;
}
export type Spans = Record<(typeof SPAN_COLUMNS)[number], Float64Array>;
export interface SpillCount extends LoopCount {
    inLoopStores: number;
    inLoopLoads: number;
    roundTrips: number;
    depth: number;
}
export interface StackAccess {
    role: 'spill' | 'local' | 'save' | 'argument';
    vector: boolean;
    store: boolean;
    base: string;
    slot: string | null;
}
export interface Stall {
    thread: number;
    unit: string;
    cycles: number;
    offsetCycles: number;
    callCycles: number;
    line: number | null;
}
export interface Tensor {
    name: string | null;
    dims: number[] | null;
    dtype: string | null;
    layout: string | null;
}
export interface ThreadBusy {
    thread: number;
    unit: string | null;
    computeCycles: number | null;
    transferCycles: number | null;
    waitingCycles: number | null;
    events: {
        name: string;
        cycles: number | null;
        unpaired: number;
    }[];
}
export interface TimeSplit {
    calls: number;
    opsNs: number | null;
    overheadNs: number | null;
    betweenNs: number | null;
    unknownNs: number | null;
}
export interface Totals {
    calls: number;
    timeNs: number | null;
}
export type Verdict = 'slower' | 'faster' | 'unchanged' | 'unresolved' | 'added' | 'removed';
export interface Work {
    flops: number | null;
    bytes: number | null;
    maxBytes: number | null;
    flopsPerSecond: number | null;
    bytesPerSecond: number | null;
    estimated: boolean;
    notModelledNs: number;
}
export declare function analyseProfile(profile: Profile, options?: ProfileOptions): ProfileResult;
export declare function analyseRoofline(profile: Profile, options?: RooflineOptions): RooflineResult;
export declare function benchdnnCommand(op: Op): string | null;
export declare function diffLibraries(before: Library, after: Library): LibraryDiff;
export declare function diffProfiles(before: readonly Profile[], after: readonly Profile[], options?: {
    by?: readonly KeyName[];
}): ProfileDiff;
export declare function listFunctions(library: Input, names: readonly string[]): Promise<FunctionListing[]>;
export declare function loadMachine(nameOrFile: Input): Promise<Machine>;
export declare function readLibrary(library: Input): Promise<Library>;
export declare function readLwp(input: Input, options?: LwpOptions): Promise<LwpResult>;
export declare function readProfile(input: Input, options?: ReadOptions): Promise<Profile>;
export declare function resolveCrash(library: Input, log: Input, options?: {
    loadAddress?: number;
}): Promise<ResolvedAddresses>;
