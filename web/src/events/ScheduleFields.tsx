import type { NewOnlineEvent } from '../api';
import { Field, Switch } from '../components/fields';
import { ClockFields } from '../setup/ClockFields';
import { clockOf, defaultClock } from '../setup/draft';
import { t } from '../shell/words';

const minute = 60_000;

/** The part of the form that only an online event has. It starts in ten minutes, or a little more. */
export function newSchedule() {
  const start = new Date(Math.ceil(Date.now() / (5 * minute) + 2) * 5 * minute);
  // The field takes the local time, without a zone.
  const local = new Date(start.getTime() - start.getTimezoneOffset() * minute).toISOString().slice(0, 16);
  return { ...defaultClock, start: local, rated: true, bots: false, grace: '', pause: '' };
}

type Schedule = ReturnType<typeof newSchedule>;

export function scheduleOf(schedule: Schedule): Partial<NewOnlineEvent> {
  const { start, rated, bots, grace, pause } = schedule;
  // No pause at all is the shortest one, since 0 asks for the default.
  const millis = (seconds: string) => (seconds ? Math.max(Number(seconds) * 1000, 1) : undefined);
  return {
    rated,
    bots,
    clock: clockOf(schedule),
    start: new Date(start).toISOString(),
    grace_ms: millis(grace),
    pause_ms: millis(pause),
  };
}

interface Props {
  schedule: Schedule;
  onChange: (part: Partial<Schedule>) => void;
}

export function ScheduleFields({ schedule, onChange }: Props) {
  const seconds = (name: 'grace' | 'pause', label: string) => (
    <Field label={label}>
      {(link) => (
        <input
          {...link}
          type="number"
          min={0}
          placeholder={t('live.form.usual')}
          value={schedule[name]}
          onInput={(event) => onChange({ [name]: event.currentTarget.value })}
        />
      )}
    </Field>
  );
  return (
    <>
      <Field label={t('live.form.start')} help={t('live.form.about-start')}>
        {(link) => (
          <input
            {...link}
            type="datetime-local"
            required
            value={schedule.start}
            onInput={(event) => onChange({ start: event.currentTarget.value })}
          />
        )}
      </Field>
      <ClockFields clock={schedule} onChange={onChange} />
      <div>
        <div class="setup-fields">
          {seconds('grace', t('live.form.grace'))}
          {seconds('pause', t('live.form.pause'))}
        </div>
        {!schedule.perMove && <p class="field-help">{t('live.form.about-times')}</p>}
      </div>
      <div>
        <Switch
          label={t('offer.terms.rated')}
          value={schedule.rated}
          onChange={(rated) => onChange({ rated })}
        />
        {schedule.rated && <p class="field-help">{t('live.form.about-rated')}</p>}
      </div>
      <Switch label={t('live.form.bots')} value={schedule.bots} onChange={(bots) => onChange({ bots })} />
    </>
  );
}
