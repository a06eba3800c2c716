import { useState } from 'preact/hooks';
import { Button } from '../components/Button';
import { Switch } from '../components/fields';
import { Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { GameField } from '../studio/GameField';
import { makeOffer, offerDraft } from './draft';
import { OfferDialog } from './OfferDialog';

/** There are few, so that those who ask at one time meet. */
const liveClocks = ['3m+2s', '5m+3s', '10m+5s'];
const days = 3;

export function QuickPairing() {
  const { game, rated } = useStore(offerDraft);
  const [custom, setCustom] = useState(false);
  const { busy, error, run } = useTask();
  const clocks = [
    ...liveClocks.map((clock) => ({ clock, label: clock })),
    { clock: `${days}d/move`, label: t('offer.terms.days', { Count: days }) },
  ];
  return (
    <section class="card stack" aria-labelledby="lobby-quick">
      <div>
        <h2 id="lobby-quick">{t('offer.quick.title')}</h2>
        <p class="muted">{t('offer.quick.about')}</p>
      </div>
      <div class="quick-terms">
        <GameField value={game} onChange={(name) => offerDraft.change({ game: name, options: {} })} />
        <Switch
          label={t('offer.terms.rated')}
          value={rated}
          onChange={(on) => offerDraft.change({ rated: on })}
        />
      </div>
      <div class="quick-clocks">
        {clocks.map(({ clock, label }) => (
          <Button
            key={clock}
            disabled={busy}
            onClick={() => run(() => makeOffer({ game, clock, rated, quick: true }))}
          >
            {label}
          </Button>
        ))}
        <Button icon="settings" aria-haspopup="dialog" onClick={() => setCustom(true)}>
          {t('offer.quick.custom')}
        </Button>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
      {custom && <OfferDialog onClose={() => setCustom(false)} />}
    </section>
  );
}
