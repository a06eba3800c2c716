import { useEffect, useRef } from 'preact/hooks';

/** Hears of files that are dropped anywhere on the page, and of files or text pasted outside a field. */
export function useIncoming(onContents: (contents: Blob[]) => void): void {
  const latest = useRef(onContents);
  latest.current = onContents;
  useEffect(() => {
    const stopped = new AbortController();
    const { signal } = stopped;
    const showDropping = (shown: boolean) => document.body.classList.toggle('dropping', shown);
    const take = (event: Event, data: DataTransfer | null) => {
      showDropping(false);
      const contents = contentsOf(data, event.target);
      if (contents.length === 0) return;
      event.preventDefault();
      latest.current(contents);
    };
    const onDragOver = (event: DragEvent) => {
      event.preventDefault();
      showDropping(true);
    };
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    addEventListener('dragover', onDragOver, { signal });
    addEventListener('dragleave', () => showDropping(false), { signal });
    return () => stopped.abort();
  }, []);
}

function contentsOf(data: DataTransfer | null, target: EventTarget | null): Blob[] {
  if (data?.files.length) return [...data.files];
  const text = data?.getData('text/plain') ?? '';
  const inField = target instanceof Element && target.closest('input, textarea');
  return text.trim() && !inField ? [new Blob([text])] : [];
}
