import { useEffect, useRef } from 'preact/hooks';

/** Hears of files that are dropped anywhere on the page, and of files or text pasted outside a field. */
export function useIncoming(onContents: (contents: Blob[]) => void): void {
  const latest = useRef(onContents);
  latest.current = onContents;
  useEffect(() => {
    const stopped = new AbortController();
    const { signal } = stopped;
    // A link or a selection that is dragged within the page is not meant to be opened.
    let isOwnDrag = false;
    const showDropping = (shown: boolean) => document.body.classList.toggle('dropping', shown);
    const take = (event: Event, data: DataTransfer | null) => {
      showDropping(false);
      const contents = contentsOf(data, event.target);
      if (contents.length === 0) return;
      event.preventDefault();
      latest.current(contents);
    };
    const onDragOver = (event: DragEvent) => {
      if (isOwnDrag) return;
      event.preventDefault();
      showDropping(true);
    };
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    addEventListener('drop', (event) => isOwnDrag || take(event, event.dataTransfer), { signal });
    addEventListener('dragstart', () => (isOwnDrag = true), { signal });
    addEventListener('dragend', () => (isOwnDrag = false), { signal });
    addEventListener('dragover', onDragOver, { signal });
    addEventListener('dragleave', () => showDropping(false), { signal });
    return () => {
      stopped.abort();
      showDropping(false);
    };
  }, []);
}

function contentsOf(data: DataTransfer | null, target: EventTarget | null): Blob[] {
  const field = target instanceof Element ? target.closest('input, textarea') : null;
  const text = data?.getData('text/plain').trim() || (data?.getData('text/uri-list') ?? '');
  // Cells copied from a spreadsheet come with a picture of themselves.
  const files = [...(data?.files ?? [])].filter(({ type }) => !text || !type.startsWith('image/'));
  if (files.length > 0) return field?.matches('[type=file]') ? [] : files;
  return text && !(field && keeps(field, text)) ? [new Blob([text])] : [];
}

/** A field keeps its text, except that a game is too long for the field of a move, and a switch takes none. */
function keeps(field: Element, text: string): boolean {
  if (field instanceof HTMLInputElement && field.matches('.move-field input')) {
    return text.length <= field.maxLength && !text.includes('\n');
  }
  return !field.matches('[type=checkbox], [type=radio], [type=range]');
}
