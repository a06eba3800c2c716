import { useEffect } from 'preact/hooks';
import { Store, useStore } from '../shell/store';

const recent = new Store<{ number: number; text: string }[]>([]);

/** Has a screen reader say the text, after whatever it is saying. */
export function announce(text: string): void {
  if (!text) return;
  const number = (recent.value.at(-1)?.number ?? 0) + 1;
  recent.set([...recent.value.slice(-4), { number, text }]);
}

/** Announces the text whenever it changes. */
export function useAnnouncement(text: string | undefined): void {
  useEffect(() => announce(text ?? ''), [text]);
}

/** The page's one live region. Each announcement is a new node, so that a repeated one is heard again. */
export function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
      {useStore(recent).map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}
