import { ApiError, type Edit, type Study, type StudyChange } from '../../api';
import { changeStudy, editStudy, exportStudy } from '../../api/studies';
import { errorText } from '../../components/Notice';
import { Store } from '../../shell/store';
import { annotatedOf } from '../analysis/records';
import type { Lines } from '../analysis/tree';
import { editsBetween } from './edits';

/** Milliseconds in which changes gather before they are sent, and before a failed save is tried again. */
const gathering = 300;
const retryDelay = 3000;

/** The studies with changes that are not stored yet. They go on being saved after their view is left. */
const unsaved = new Set<StudyFile>();

addEventListener('beforeunload', (event) => {
  if (unsaved.size === 0) return;
  void saveAll();
  event.preventDefault();
});
// A phone may end a hidden page without a word.
document.addEventListener('visibilitychange', () => void saveAll());

/** Wait for this before reading studies, so as to see one's own last changes. */
export function saveAll(): Promise<unknown> {
  return Promise.allSettled([...unsaved].map((study) => study.flush()));
}

function mayPass(error: unknown): boolean {
  return error instanceof ApiError && ['unreachable', 'busy', 'too-many', 'failed'].includes(error.code);
}

interface State {
  name: string;
  shared: boolean;
  lines: Lines;
  isSaved: boolean;
  /** Why the last save failed. */
  error?: string;
}

/** An open study. It sends what differs from the tree last saved, and takes in what other tabs have stored. */
export class StudyFile {
  readonly id: string;
  readonly state: Store<State>;
  private saved: Lines;
  /** The newest revision whose every change is in `saved`. */
  private revision: number;
  private requests: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;

  constructor({ id, name, shared, revision }: Study, lines: Lines) {
    this.id = id;
    this.revision = revision;
    this.saved = lines;
    this.state = new Store<State>({ name, shared, lines, isSaved: true });
  }

  set(lines: Lines): void {
    unsaved.add(this);
    this.state.change({ lines, isSaved: false });
    this.saveIn(gathering);
  }

  /** Makes an earlier change, or its reverse. If other tabs have changed the tree since, the server fits it in. */
  async redo(before: Lines, after: Lines): Promise<void> {
    if (this.state.value.lines === before) this.set(after);
    else await this.inTurn(() => this.send(editsBetween(before, after)));
  }

  /** Saves now, and fetches what is new. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.inTurn(() => this.send([]));
  }

  async change(change: StudyChange): Promise<void> {
    const { name, shared } = await this.inTurn(() => changeStudy(this.id, change));
    this.state.change({ name, shared });
  }

  async export(format: string): Promise<File> {
    await this.flush();
    const file = await exportStudy(this.id, format);
    return new File(
      [file],
      file.name.replace('parlor', () => this.state.value.name),
    );
  }

  /** Tells that the view is left. A change that was refused for good no longer keeps the page from closing. */
  close(): void {
    if (unsaved.has(this)) this.flush().catch((error: unknown) => mayPass(error) || unsaved.delete(this));
  }

  private saveIn(delay: number): void {
    // The failure is shown from the state.
    this.timer ??= setTimeout(() => void this.flush().catch(() => undefined), delay);
  }

  private inTurn<T>(request: () => Promise<T>): Promise<T> {
    const answer = this.requests.then(request);
    this.requests = answer.catch(() => undefined);
    return answer;
  }

  private async send(more: Edit[]): Promise<void> {
    const sent = this.state.value.lines;
    const edits = [...editsBetween(this.saved, sent), ...more];
    if (more.length > 0) this.revision = 0;
    try {
      this.take(await editStudy(this.id, { edits, revision: this.revision }), sent);
    } catch (error) {
      if (!unsaved.has(this)) throw error;
      this.state.change({ error: errorText(error) });
      if (mayPass(error)) this.saveIn(retryDelay);
      throw error;
    }
  }

  private take({ name, shared, revision, record }: Study, sent: Lines): void {
    let { lines } = this.state.value;
    const isSaved = lines === sent;
    this.saved = sent;
    // While there are newer changes here the revision stays behind, so the stored tree comes again with those in it.
    if (isSaved || !record) this.revision = revision;
    const stored = isSaved && record && annotatedOf(record);
    if (stored && editsBetween(sent, stored).length > 0) this.saved = lines = stored;
    if (isSaved) unsaved.delete(this);
    this.state.set({ name, shared, lines, isSaved });
  }
}
