import { useCallback } from 'preact/hooks';
import { LinkButton } from '../../components/Button';
import { SelectField } from '../../components/fields';
import { Notice } from '../../components/Notice';
import { useLoad } from '../../components/useLoad';
import { useTask } from '../../components/useTask';
import { t } from '../../shell/words';
import { link } from '../address';
import { chooseSide, getSide } from './api';
import './training.css';

/** The side for which a reviewed game of the library counts in one's training. */
export function OwnSide({ id, game, names }: { id: string; game: string; names: string[] }) {
  const { value, reload } = useLoad(useCallback((signal) => getSide(id, signal), [id]));
  const { error, run } = useTask();
  if (!value?.choices.length) return null;
  const seats = value.choices.map((seat) => ({ value: seat, label: names[seat - 1] ?? '' }));
  return (
    <div class="card own-side">
      <SelectField
        label={t('training.side.label')}
        value={value.seat}
        options={[{ value: 0, label: t('training.side.none') }, ...seats]}
        onChange={(seat) => run(() => chooseSide(id, seat).finally(reload))}
      />
      <LinkButton kind="quiet" icon="chart" href={link('/training', { game })}>
        {t('training.title')}
      </LinkButton>
      {error && <Notice tone="error">{error}</Notice>}
    </div>
  );
}
