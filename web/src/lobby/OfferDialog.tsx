import { useCallback, useState } from 'preact/hooks';
import { getScene } from '../api';
import { me } from '../club/me';
import { Button } from '../components/Button';
import { Dialog } from '../components/Dialog';
import { Choice, Switch } from '../components/fields';
import { Notice } from '../components/Notice';
import { useLoad } from '../components/useLoad';
import { useTask } from '../components/useTask';
import { ClockFields } from '../setup/ClockFields';
import { clockOf, specOf } from '../setup/draft';
import { GameOptions } from '../setup/GameOptions';
import { OpeningField } from '../setup/OpeningField';
import { address, navigate } from '../shell/router';
import { gameOf } from '../shell/site';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { GameField } from '../studio/GameField';
import { makeOffer, offerDraft } from './draft';

/** Shows only to a member other than the one it names. */
export function ChallengeButton({ name }: { name: string }) {
  const { member } = useStore(me);
  const [open, setOpen] = useState(false);
  if (!member || member.name === name) return null;
  return (
    <>
      <Button
        aria-label={t('offer.form.challenge', { Name: name })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t('offer.lobby.challenge')}
      </Button>
      {open && <OfferDialog to={name} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The terms of a challenge, or of an offer that is open to everyone. */
export function OfferDialog({ to, onClose }: { to?: string; onClose: () => void }) {
  const draft = useStore(offerDraft);
  const { rated, order } = draft;
  const game = gameOf(draft.game);
  const spec = game ? specOf(game, draft.options) : draft.game;
  const scene = useLoad(useCallback((signal) => getScene({ game: spec, seed: 1 }, signal), [spec]));
  const rules = scene.value?.opening_rules ?? [];
  const rule = rules.find(({ name }) => name === draft.openingRule)?.name;
  const timed = rated || draft.timed;
  const { busy, error, run } = useTask(spec);
  const problem = scene.error ?? error;

  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      await makeOffer({
        to,
        game: spec,
        clock: timed ? clockOf(draft) : undefined,
        opening_rule: rule,
        rated,
        order,
      });
      onClose();
      // The lobby shows the offer while it waits.
      if (address.value.pathname.startsWith('/club/')) navigate('/club');
    });
  };
  return (
    <Dialog title={to ? t('offer.form.challenge', { Name: to }) : t('offer.form.title')} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <GameField value={draft.game} onChange={(name) => offerDraft.change({ game: name, options: {} })} />
        {game && game.options.length > 0 && (
          <GameOptions
            options={game.options}
            values={draft.options}
            onChange={(options) => offerDraft.change({ options })}
          />
        )}
        <OpeningField
          rules={rules}
          value={draft.openingRule}
          onChange={(openingRule) => offerDraft.change({ openingRule })}
        />
        <div>
          <Switch
            label={t('offer.terms.rated')}
            value={rated}
            onChange={(on) => offerDraft.change({ rated: on })}
          />
          <p class="field-help">{t(rated ? 'offer.form.about-rated' : 'offer.form.about-casual')}</p>
        </div>
        {!rated && (
          <Switch
            label={t('web.setup.clock')}
            value={timed}
            onChange={(on) => offerDraft.change({ timed: on })}
          />
        )}
        {timed && <ClockFields clock={draft} onChange={(part) => offerDraft.change(part)} />}
        <Choice
          label={t('offer.form.order')}
          value={order}
          options={[
            { value: 'dice', label: t('offer.form.chance') },
            { value: 'first', label: t('offer.form.me') },
            { value: 'second', label: t('offer.form.opponent') },
          ]}
          onChange={(chosen) => offerDraft.change({ order: chosen })}
        />
        {problem && <Notice tone="error">{problem}</Notice>}
        <Button type="submit" kind="primary" icon="play" disabled={busy}>
          {t(to ? 'offer.form.send' : 'offer.form.post')}
        </Button>
      </form>
    </Dialog>
  );
}
