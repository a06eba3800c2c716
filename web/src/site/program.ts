// What passes between JavaScript and cmd/parlor-wasm, which is Go's service as WebAssembly.

export interface Call {
  method: string;
  /** The path and the query, as a server would get them. */
  address: string;
  body: Uint8Array;
}

/** A line of a stream, or the last part of any answer. */
export interface Part {
  content: Uint8Array<ArrayBuffer>;
  last?: boolean;
  refused?: boolean;
  /** A file has these. */
  name?: string;
  mediaType?: string;
}

export interface Program {
  serve: (call: Call, signal: AbortSignal, receive: (part: Part) => void) => void;
  /** Tells it that another tab has written to the disk. */
  refresh: () => void;
}

export interface Entry {
  shelf: string;
  key: string;
  value: string;
}

/** See Disk in internal/service/local. */
export interface Disk {
  read: (shelf: string, after: number) => Promise<{ entries: Entry[]; revision: number }>;
  /** Gives false if the disk is no longer at this revision. */
  write: (revision: number, entries: Entry[]) => Promise<boolean>;
}

export interface Host {
  /** Without one, the program keeps everything in memory. */
  disk?: Disk;
  /** Names are paths below internal/engines. */
  fetch?: (name: string) => Promise<Uint8Array>;
  fetchWeights?: (family: string) => Promise<unknown>;
}

/** Go's wasm_exec.js declares this. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

export async function run(code: BufferSource, host: Host, onExit?: () => void): Promise<Program> {
  const go = new Go();
  // Streaming would need the file server to know the media type.
  const { instance } = await WebAssembly.instantiate(code, go.importObject);
  return new Promise((ready) => {
    Object.assign(globalThis, { parlorHost: { ...host, ready } });
    void go.run(instance).finally(onExit);
  });
}
