import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Remarks, UploadRequest } from '../../api';
import { Button } from '../../components/Button';
import { Dialog } from '../../components/Dialog';
import { Field } from '../../components/fields';
import { Notice } from '../../components/Notice';
import { useTask } from '../../components/useTask';
import { t } from '../../shell/words';
import { GameField } from '../GameField';
import { CharsetField } from './CharsetField';

interface Props {
  title: string;
  /** The label of the button that sends the content. */
  action: string;
  /** What was pasted or dropped on the page. It is sent at once. */
  given: Blob[];
  /** What was not chosen is "". */
  onContents: (contents: Blob[], chosen: UploadRequest) => Promise<void>;
  onClose: () => void;
  /** What came of the last content. */
  children: ComponentChildren;
}

/** Takes games as files or as text. They stay at hand, to be sent again as another game or in another charset. */
export function ContentDialog({ title, action, given, onContents, onClose, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const [files, setFiles] = useState<File[]>([]);
  const [text, setText] = useState('');
  const [game, setGame] = useState('');
  const [encoding, setEncoding] = useState('');
  const { busy, error, run } = useTask();

  const take = (contents: Blob[]) => {
    const [first] = contents;
    if (!first) return;
    setFiles(contents.filter((content) => content instanceof File));
    if (first instanceof File) setText('');
    else void first.text().then(setText);
    run(() => onContents(contents, { game, encoding }));
  };
  const latestTake = useRef(take);
  latestTake.current = take;
  useEffect(() => latestTake.current(given), [given]);

  const type = (typed: string) => {
    setText(typed);
    setFiles([]);
  };
  const contents = text.trim() ? [new Blob([text])] : files;
  return (
    <Dialog title={title} onClose={onClose}>
      {error ? <Notice tone="error">{error}</Notice> : !busy && children}
      <Field label={t('studio.files.text')} help={t('studio.files.formats')}>
        {(tie) => (
          <textarea
            {...tie}
            class="code"
            rows={3}
            spellcheck={false}
            value={text}
            onInput={(event) => type(event.currentTarget.value)}
          />
        )}
      </Field>
      <div class="drop-zone">
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t('studio.files.choose')}
        </Button>
        <span class="muted">{files.map(({ name }) => name).join(', ') || t('studio.files.drop')}</span>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            take([...(currentTarget.files ?? [])]);
            // The same file may be chosen again once it is mended.
            currentTarget.value = '';
          }}
        />
      </div>
      <GameField
        value={game}
        none={t('studio.files.any-game')}
        help={t('studio.files.about-game')}
        onChange={setGame}
      />
      {files.length > 0 && <CharsetField value={encoding} onChange={setEncoding} />}
      <Button
        kind="primary"
        disabled={busy || contents.length === 0}
        onClick={() => run(() => onContents(contents, { game, encoding }))}
      >
        {busy ? t('studio.files.reading') : action}
      </Button>
    </Dialog>
  );
}

/** What the readers of some files had to say. */
export function RemarkLists({ remarks }: { remarks: Remarks[] }) {
  const refused = remarks.reduce((sum, one) => sum + one.refused, 0);
  const list = (sentences: string[]) => (
    <ul class="sentences">
      {sentences.map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </ul>
  );
  const warnings = remarks.flatMap((one) => one.warnings);
  return (
    <>
      {refused > 0 && (
        <Notice tone="error">
          <b>{t('studio.files.refused', { Count: refused })}</b>
          {list(remarks.flatMap((one) => one.problems))}
        </Notice>
      )}
      {warnings.length > 0 && <Notice>{list(warnings)}</Notice>}
    </>
  );
}
