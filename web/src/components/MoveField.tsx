import { useId, useRef, useState } from 'preact/hooks';
import { t } from '../shell/words';
import { IconButton } from './Button';
import { errorText } from './Notice';
import { useKeys } from './useKeys';
import { useError } from './useTask';

interface Props {
  /** A legal move, to show how one is written. */
  example?: string;
  /** What a move is typed for, such as the position. An error lasts only until that changes. */
  moment: string;
  /** Plays the text as typed. If it rejects, the error is shown and the text stays. */
  onMove: (text: string) => Promise<unknown>;
}

/** A field for typed moves; the slash key leads to it. It is never disabled, which would drop the focus. */
export function MoveField({ example, moment, onMove }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const errorId = useId();
  const [text, setText] = useState('');
  const [error, setError] = useError(moment);
  useKeys({ '/': () => input.current?.focus() });

  const submit = (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText('');
    setError('');
    onMove(text.trim()).catch((reason: unknown) => {
      setText((typedSince) => typedSince || text);
      setError(errorText(reason));
    });
  };

  return (
    <form class="move-field" onSubmit={submit}>
      <div>
        <input
          ref={input}
          type="text"
          value={text}
          maxLength={40}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="send"
          aria-label={t('web.moves.type')}
          aria-invalid={error !== ''}
          aria-describedby={errorId}
          placeholder={example ? t('web.moves.type-like', { Move: example }) : t('web.moves.type')}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setError('');
          }}
        />
        <IconButton type="submit" icon="arrow" label={t('web.moves.play')} />
      </div>
      <p id={errorId} class="field-error" role="alert">
        {error}
      </p>
    </form>
  );
}
