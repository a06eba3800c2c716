import { Choice, NumberField } from '../components/fields';
import { site } from '../shell/site';
import { t } from '../shell/words';
import type { ClockDraft } from './draft';

interface Props {
  clock: ClockDraft;
  onChange: (part: Partial<ClockDraft>) => void;
}

/** A total with a gain for each move, or days a move. */
export function ClockFields({ clock, onChange }: Props) {
  return (
    <>
      <Choice
        label={t('web.setup.time')}
        value={clock.perMove ? 'move' : 'game'}
        options={[
          { value: 'game', label: t('web.setup.for-game') },
          { value: 'move', label: t('web.setup.for-move') },
        ]}
        onChange={(span) => onChange({ perMove: span === 'move' })}
      />
      <div class="setup-fields">
        {clock.perMove ? (
          <NumberField
            label={t('web.setup.days')}
            min={1}
            max={site.value.limits.days}
            value={clock.days}
            onChange={(days) => onChange({ days })}
          />
        ) : (
          <>
            <NumberField
              label={t('web.setup.minutes')}
              min={0.5}
              max={180}
              step={0.5}
              value={clock.minutes}
              onChange={(minutes) => onChange({ minutes })}
            />
            <NumberField
              label={t('web.setup.seconds')}
              min={0}
              max={180}
              value={clock.seconds}
              onChange={(seconds) => onChange({ seconds })}
            />
          </>
        )}
      </div>
    </>
  );
}
