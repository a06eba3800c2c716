import { useEffect, useRef, useState } from 'preact/hooks';
import type { Upload } from '../../api';
import { errorText } from '../../components/Notice';

/** A content, and what came of reading it. It has neither an answer nor an error while it waits. */
export interface Reading<Answer> {
  upload: Upload;
  answer?: Answer;
  error?: string;
}

export type Chosen = Pick<Upload, 'game' | 'encoding' | 'from'>;

export type Readings<Answer> = ReturnType<typeof useReadings<Answer>>;

/** WTHOR keeps its players and its tournaments in files of their own. */
function holdsNames(content: Blob): content is File {
  return content instanceof File && /\.(jou|trn)$/i.test(content.name);
}

/** Reads contents one after another, so that one that fails stops no other, and again after each choice. */
export function useReadings<Answer>(read: (upload: Upload, signal: AbortSignal) => Promise<Answer>) {
  const [all, setAll] = useState<Reading<Answer>[]>([]);
  const next = all.find(({ answer, error }) => !answer && !error)?.upload;
  const latestRead = useRef(read);
  latestRead.current = read;
  useEffect(() => {
    if (!next) return undefined;
    const controller = new AbortController();
    const settle = (outcome: Omit<Reading<Answer>, 'upload'>) => {
      if (controller.signal.aborted) return;
      setAll((now) => now.map((one) => (one.upload === next ? { ...one, ...outcome } : one)));
    };
    latestRead.current(next, controller.signal).then(
      (answer) => settle({ answer }),
      (error: unknown) => settle({ error: errorText(error) }),
    );
    return () => controller.abort();
  }, [next]);

  /** Name files that come alone join the files that are there, and other contents replace them. */
  const take = (contents: Blob[]) => {
    const beside = contents.filter(holdsNames);
    const others = contents.filter((content) => !holdsNames(content));
    const waiting = all.filter(({ upload }) => !holdsNames(upload.content));
    if (others.length === 0 && beside.length > 0 && waiting.length > 0) {
      const isKept = ({ name }: File) => !beside.some((file) => file.name === name);
      setAll(
        waiting.map(({ upload }) => ({
          upload: { ...upload, beside: [...upload.beside.filter(isKept), ...beside] },
        })),
      );
    } else if (others.length > 0) {
      const earlier = all.map(({ upload }) => upload.content).filter(holdsNames);
      setAll(
        others.map((content) => ({ upload: { content, beside: beside.length > 0 ? beside : earlier } })),
      );
    } else {
      setAll(beside.map((content) => ({ upload: { content, beside: [] } })));
    }
  };

  /** Settles the game, the charset or the format of one content, or without it of all. */
  const choose = (chosen: Chosen, only?: Upload) =>
    setAll(all.map((one) => (only && one.upload !== only ? one : { upload: { ...one.upload, ...chosen } })));
  return { all, busy: next !== undefined, take, choose, replace: setAll };
}
