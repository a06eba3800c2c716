import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Remarks } from '../../api';
import { Button } from '../../components/Button';
import { Dialog } from '../../components/Dialog';
import { Field } from '../../components/fields';
import { t } from '../../shell/words';
import { ReadingCard } from './ReadingCard';
import type { Readings } from './useReadings';

interface Props<Answer> {
  title: string;
  /** The label of the button that reads typed text. */
  action: string;
  /** What was pasted or dropped on the page. It is read at once. */
  given: Blob[];
  readings: Readings<Answer>;
  /** Shows what one content holds. */
  show: (answer: Answer) => ComponentChildren;
  onClose: () => void;
  /** What can be done with all that was read. */
  children?: ComponentChildren;
}

/** Takes games as files or as text, and shows what each holds. */
export function ContentDialog<Answer extends Remarks>(props: Props<Answer>) {
  const { title, action, given, readings, show, onClose, children } = props;
  const { all, choose } = readings;
  const nameFiles = all[0]?.upload.beside.map(({ name }) => name).join(', ');
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const take = (contents: Blob[]) => {
    const [first] = contents;
    if (!first) return;
    if (first instanceof File) setText('');
    else void first.text().then(setText);
    readings.take(contents);
  };
  const latestTake = useRef(take);
  latestTake.current = take;
  useEffect(() => latestTake.current(given), [given]);

  const type = (typed: string) => {
    setText(typed);
    readings.take([]);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      {!all.some(({ upload }) => upload.content instanceof File) && (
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
      )}
      <div class="drop-zone">
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t('studio.files.choose')}
        </Button>
        <span class="muted">
          {nameFiles ? t('studio.files.names', { Files: nameFiles }) : t('studio.files.drop')}
        </span>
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
      {all.length === 0 ? (
        <Button kind="primary" disabled={!text.trim()} onClick={() => take([new Blob([text])])}>
          {action}
        </Button>
      ) : (
        <>
          <ul class="readings">
            {all.map((reading, index) => (
              <ReadingCard
                key={index}
                reading={reading}
                onChoose={(chosen) => choose(chosen, reading.upload)}
                onChooseForAll={all.length > 1 ? choose : undefined}
              >
                {reading.answer && show(reading.answer)}
              </ReadingCard>
            ))}
          </ul>
          {children}
        </>
      )}
    </Dialog>
  );
}
