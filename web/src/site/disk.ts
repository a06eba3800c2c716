import { openDB, type DBSchema } from 'idb';
import type { Disk, Entry } from './program';

interface Schema extends DBSchema {
  entries: {
    key: [shelf: string, key: string];
    /** The revision is that of the write. */
    value: Entry & { revision: number };
    indexes: { revision: number; changes: [shelf: string, revision: number] };
  };
}

/** The library in IndexedDB. Every copy of the site on one origin shares it. */
export async function openDisk(): Promise<Disk> {
  const database = await openDB<Schema>('parlor', 1, {
    upgrade(created) {
      const entries = created.createObjectStore('entries', { keyPath: ['shelf', 'key'] });
      entries.createIndex('revision', 'revision');
      entries.createIndex('changes', ['shelf', 'revision']);
    },
  });
  return {
    async read(shelf, after) {
      const { store } = database.transaction('entries');
      const [entries, latest] = await Promise.all([
        store.index('changes').getAll(IDBKeyRange.bound([shelf, after + 1], [shelf, Infinity])),
        store.index('revision').openKeyCursor(null, 'prev'),
      ]);
      return { entries, revision: latest?.key ?? 0 };
    },
    async write(revision, entries) {
      const transaction = database.transaction('entries', 'readwrite');
      const { store } = transaction;
      const put = async () => {
        const latest = await store.index('revision').openKeyCursor(null, 'prev');
        if ((latest?.key ?? 0) !== revision) return false;
        await Promise.all(entries.map((entry) => store.put({ ...entry, revision: revision + 1 })));
        return true;
      };
      const [written] = await Promise.all([put(), transaction.done]);
      return written;
    },
  };
}
