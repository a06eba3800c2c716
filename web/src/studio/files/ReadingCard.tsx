import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Remarks } from '../../api';
import { Button, IconButton } from '../../components/Button';
import { SelectField } from '../../components/fields';
import { Notice } from '../../components/Notice';
import { site } from '../../shell/site';
import { t } from '../../shell/words';
import { GameField } from '../GameField';
import { CharsetField } from './CharsetField';
import type { Chosen, Reading } from './useReadings';

interface Props {
  reading: Reading<Remarks>;
  onChoose: (chosen: Chosen) => void;
  /** Only where there are other files. */
  onChooseForAll?: (chosen: Chosen) => void;
  /** What the content holds. */
  children: ComponentChildren;
}

/** One file: what it holds, what its reader had to say, and the choices that may mend that. */
export function ReadingCard({
  reading: { upload, answer, error },
  onChoose,
  onChooseForAll,
  children,
}: Props) {
  const { content, game = '', encoding = '', from = '' } = upload;
  const name = content instanceof File ? content.name : t('studio.files.pasted');
  const [asked, setAsked] = useState<boolean>();
  const isOpen = asked ?? (answer ? answer.refused + answer.warnings.length > 0 : false);
  const choose = (chosen: Chosen) => {
    setAsked(true);
    onChoose(chosen);
  };
  return (
    <li class="reading" aria-label={name}>
      <div class="reading-head">
        <h3>{name}</h3>
        <IconButton
          icon="settings"
          label={t('studio.files.choices')}
          aria-expanded={isOpen}
          onClick={() => setAsked(!isOpen)}
        />
      </div>
      {!answer && !error && <p class="muted">{t('studio.files.reading')}</p>}
      {children}
      {error && <Notice tone="error">{error}</Notice>}
      {answer && answer.refused > 0 && (
        <Notice tone="error">
          <b>{t('studio.files.refused', { Count: answer.refused })}</b>
          <Sentences sentences={answer.problems} />
        </Notice>
      )}
      {answer && answer.warnings.length > 0 && (
        <Notice>
          <Sentences sentences={answer.warnings} />
        </Notice>
      )}
      {isOpen && (
        <div class="reading-choices">
          <GameField
            value={game}
            none={t('studio.files.any-game')}
            onChange={(next) => choose({ game: next })}
          />
          <SelectField
            label={t('studio.files.format')}
            value={from}
            options={[
              { value: '', label: t('studio.files.any-game') },
              ...site.value.readable.map((format) => ({ value: format, label: format })),
            ]}
            onChange={(next) => choose({ from: next })}
          />
          {content instanceof File && (
            <CharsetField value={encoding} onChange={(next) => choose({ encoding: next })} />
          )}
          {onChooseForAll && (game || encoding || from) && (
            <Button onClick={() => onChooseForAll({ game, encoding, from })}>
              {t('studio.files.for-all')}
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

export function Sentences({ sentences }: { sentences: string[] }) {
  return (
    <ul class="sentences">
      {sentences.map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </ul>
  );
}
