import { SelectField, TextField } from '../components/fields';
import { isStatic } from '../mode';
import { site } from '../shell/site';
import { t } from '../shell/words';
import { levels, numbersUpTo, type PlayerDraft, type PlayerKind } from './players';

const kindIds: [PlayerKind, string][] = [
  ['human', 'web.kind.human'],
  ['invited', 'web.kind.invited'],
  ['smart', 'web.kind.smart'],
  ['minimax', 'web.kind.minimax'],
  ['random', 'web.kind.random'],
  ['dumb', 'web.kind.dumb'],
];

const aboutIds: Partial<Record<PlayerKind, string>> = {
  invited: 'web.kind.about-invited',
  random: 'web.kind.about-random',
  dumb: 'web.kind.about-dumb',
};

interface Props {
  number: number;
  player: PlayerDraft;
  onChange: (player: PlayerDraft) => void;
}

/** Who a player is, and the one thing that there is to say about such a player. */
export function PlayerFields({ number, player, onChange }: Props) {
  const label = t('web.setup.player', { Number: number });
  const aboutId = aboutIds[player.kind];
  return (
    <div class="setup-player" role="group" aria-label={label}>
      <SelectField
        label={label}
        value={player.kind}
        options={kindIds
          .filter(([kind]) => !isStatic || kind !== 'invited')
          .map(([value, id]) => ({ value, label: t(id) }))}
        onChange={(kind) => onChange({ ...player, kind })}
      />
      {player.kind === 'human' && (
        <TextField
          label={t('web.setup.name')}
          value={player.name}
          maxLength={site.value.limits.name_length}
          placeholder={t('web.setup.optional')}
          onChange={(name) => onChange({ ...player, name })}
        />
      )}
      {player.kind === 'smart' && (
        <SelectField
          label={t('web.setup.level')}
          value={player.level}
          options={levels()}
          onChange={(level) => onChange({ ...player, level })}
        />
      )}
      {player.kind === 'minimax' && (
        <SelectField
          label={t('web.setup.depth')}
          value={player.depth}
          options={numbersUpTo(5)}
          onChange={(depth) => onChange({ ...player, depth })}
        />
      )}
      {aboutId && <p class="muted">{t(aboutId)}</p>}
    </div>
  );
}
