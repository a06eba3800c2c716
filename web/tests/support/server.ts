import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** A real `parlor web` on loopback, with a data folder of its own. */
export class Server {
  readonly home = mkdtempSync(join(tmpdir(), 'parlor-home-'));
  url = '';
  private process?: ChildProcess;

  /** Without the URL of a PostgreSQL, the library is in the data folder. */
  constructor(private readonly database = '') {}

  /** Starts it on a free port, or on the one that it had before. */
  async start(): Promise<void> {
    const address = this.url ? new URL(this.url).host : '127.0.0.1:0';
    const child = spawn(process.env.PARLOR_BINARY ?? 'parlor', ['web', '--listen', address], {
      env: { ...process.env, PARLOR_HOME: this.home, PARLOR_DB: this.database, BROWSER: 'true' },
    });
    this.process = child;
    let complaints = '';
    child.stderr.on('data', (text) => (complaints += String(text)));
    this.url = await new Promise((resolve, reject) => {
      createInterface(child.stdout).once('line', (line) => resolve(new URL(line).origin));
      child.once('error', reject);
      child.once('close', () => reject(new Error(`parlor web stopped: ${complaints}`)));
    });
  }

  get hostLink(): string {
    return `${this.url}/host/${readFileSync(join(this.home, 'host-key'), 'utf8').trim()}`;
  }

  /** Has it stand still, with its connections open, for as long as something takes. */
  async standStill(meanwhile: () => Promise<void>): Promise<void> {
    this.process?.kill('SIGSTOP');
    await meanwhile().finally(() => this.process?.kill('SIGCONT'));
  }

  /** Ends it without warning, as a power cut would. */
  async kill(): Promise<void> {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }
}
