import { useEffect, useRef, useState } from 'preact/hooks';
import { me } from '../club/me';
import { announce } from '../components/Announcer';
import { Button } from '../components/Button';
import { Dialog } from '../components/Dialog';
import { awaiting } from '../shell/site';
import { playSound } from '../shell/sound';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { GameRows, OfferRows } from './rows';
import { inbox, refreshInbox, turnsElsewhere } from './inbox';
import './inbox.css';

/** Tells of challenges and of the viewer's turn in other games. In the header, it covers no board and moves none. */
export function InboxButton({ path }: { path: string }) {
  const known = useStore(inbox);
  const name = useStore(me).member?.name;
  const [open, setOpen] = useState(false);
  useEffect(() => {
    setOpen(false);
    void refreshInbox();
  }, [path, name]);

  const turns = turnsElsewhere(known, path);
  const { challenges } = known;
  const count = turns.length + challenges.length;
  useEffect(() => {
    awaiting.set(count);
    if (count === 0) setOpen(false);
  }, [count]);

  // Each turn and each challenge is told of once, and none that was seen on its own board.
  const told = useRef(new Set<string>());
  useEffect(() => {
    const isNew = (key: string) => !told.current.has(key) && Boolean(told.current.add(key));
    const news = [
      ...known.games
        .filter(
          (game) => game.your_turn && isNew(`${game.room} ${game.round} ${game.ply}`) && turns.includes(game),
        )
        .map(({ opponents }) => t('offer.inbox.turn-against', { Name: opponents.join(', ') })),
      ...challenges
        .filter(({ id }) => isNew(id))
        .map(({ from }) => t('offer.inbox.challenged', { Name: from.name })),
    ];
    news.forEach(announce);
    if (news.length > 0) playSound('notice');
  });

  if (count === 0) return null;
  const label = t(challenges.length > 0 ? 'offer.inbox.title' : 'offer.inbox.turn');
  return (
    <div class="inbox">
      <Button
        kind="primary"
        aria-label={`${label} (${count})`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="inbox-label">{label}</span>
        <span class="inbox-count">{count}</span>
      </Button>
      {open && (
        <Dialog title={t('offer.inbox.title')} onClose={() => setOpen(false)}>
          <OfferRows offers={challenges} />
          <GameRows games={turns} />
        </Dialog>
      )}
    </div>
  );
}
