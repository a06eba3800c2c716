import { useRef, useState } from 'preact/hooks';
import { announce } from './Announcer';

/** Copies the text that the field shows. `copied` holds until that text changes. */
export function useCopy(text: string, announcement: string) {
  const field = useRef<HTMLInputElement>(null);
  const [last, setLast] = useState<string>();
  const copy = () => {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- the Clipboard API is missing over plain HTTP on a home network
    if (!document.execCommand('copy')) return;
    setLast(text);
    announce(announcement);
  };
  return { field, copied: last === text, copy };
}
