// Runs the program away from the page's thread, and gives it storage and files.
import '../../built/wasm_exec.js';

import { expose, proxy, releaseProxy, type Remote } from 'comlink';
import { openDisk } from './disk';
import { run, type Call, type Disk, type Part, type Program } from './program';
import type { Conditions } from './state';

const folder = '../../built/files/';
const files = import.meta.glob<string>('../../built/files/**', {
  query: '?url',
  import: 'default',
  eager: true,
});
const retryDelay = 2000;

type Report = (change: Conditions) => void;

/** Fetches each file once, and keeps trying while the network fails. */
function downloader(report: Report): (name: string) => Promise<Uint8Array<ArrayBuffer>> {
  const begun = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();
  async function download(name: string) {
    const url = files[folder + name];
    if (!url) throw new Error(`the site was built without ${name}`);
    for (;;) {
      const content = await fetch(url)
        .then((response) => (response.ok ? response.arrayBuffer() : undefined))
        .catch(() => undefined);
      report({ offline: !content });
      if (content) return new Uint8Array(content);
      await new Promise((resolve) => setTimeout(resolve, retryDelay));
    }
  }
  return (name) => {
    const content = begun.get(name) ?? download(name);
    begun.set(name, content);
    return content;
  };
}

/** Tells the page how each write went, and the other tabs that it has happened. */
function reporting(disk: Disk, report: Report, tabs: BroadcastChannel): Disk {
  return {
    ...disk,
    async write(revision, entries) {
      try {
        const written = await disk.write(revision, entries);
        // Remembered analyses alone are no reason to ask the browser to keep the storage.
        report({ full: false, ...(entries.every(({ shelf }) => shelf !== 'analyses') && { stored: true }) });
        tabs.postMessage(null);
        return written;
      } catch (error) {
        report({ full: error instanceof DOMException && error.name === 'QuotaExceededError' });
        throw error;
      }
    },
  };
}

async function load(opening: Promise<Disk | undefined>, report: Report): Promise<Program> {
  const download = downloader(report);
  const weightsOf = (family: string) =>
    Object.keys(files)
      .map((path) => path.slice(folder.length))
      .filter((name) => name.startsWith(`${family}/`) && name.endsWith('.bin'));
  const tabs = new BroadcastChannel('parlor');
  const [code, disk] = await Promise.all([download('parlor.wasm'), opening]);
  const program = await run(
    code,
    {
      disk: disk && reporting(disk, report, tabs),
      fetch: download,
      fetchWeights: (family) => Promise.all(weightsOf(family).map(download)),
    },
    () => report({ stopped: true }),
  );
  tabs.onmessage = () => program.refresh();
  report({ ready: true });
  // The browser's console and the tests can call the API here.
  Object.assign(globalThis, { parlor: program });
  return program;
}

function start(report: Report) {
  const disk = openDisk().catch(() => {
    report({ refused: true });
    return undefined;
  });
  const program = load(disk, report);
  program.catch(() => report({ stopped: true }));
  const running = new Map<number, AbortController>();
  return proxy({
    async serve(id: number, call: Call, receive: (part: Part) => void): Promise<void> {
      const controller = new AbortController();
      running.set(id, controller);
      (await program).serve(call, controller.signal, (part) => {
        receive(part);
        if (!part.last) return;
        running.delete(id);
        (receive as Remote<typeof receive>)[releaseProxy]();
      });
    },
    abort: (id: number) => running.get(id)?.abort(),
    /** Needs no program. */
    isEmpty: async () => !(await (await disk)?.read('counters', 0))?.revision,
  });
}

export type Start = typeof start;

expose(start);
