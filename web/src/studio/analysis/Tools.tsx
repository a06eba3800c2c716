import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Scene } from '../../api';
import { Button, IconButton } from '../../components/Button';
import { Dialog } from '../../components/Dialog';
import { Shortcuts, type Shortcut } from '../../components/Shortcuts';
import { useKeys } from '../../components/useKeys';
import { navigate } from '../../shell/router';
import { site } from '../../shell/site';
import { t } from '../../shell/words';
import { discard, gameLink, headingOf, link } from '../address';
import { OpenDialog } from '../files/OpenDialog';
import { useIncoming } from '../files/useIncoming';
import { GameField } from '../GameField';
import { ShareDialog } from './ShareDialog';
import type { Variations } from './useTree';

/** The ways into and out of the analysis board. */
export function Tools({
  scene,
  variations,
  query,
}: {
  scene: Scene;
  variations: Variations;
  query: URLSearchParams;
}) {
  const [incoming, setIncoming] = useState<Blob[]>();
  const [sharing, setSharing] = useState(false);
  useIncoming(setIncoming);
  const { game, start, board } = scene;
  const { line, isMain } = variations;
  const heading = { ...headingOf(query), ...(!isMain && { result: undefined }) };
  return (
    <div class="controls" role="group" aria-label={t('studio.analysis.tools')}>
      <Button kind="quiet" icon="upload" onClick={() => setIncoming([])}>
        {t('studio.open.action')}
      </Button>
      <Button
        kind="quiet"
        icon="edit"
        onClick={() => navigate(link('/analysis/editor', { game, position: board.position }))}
      >
        {t('studio.analysis.edit')}
      </Button>
      <Button kind="quiet" icon="copy" onClick={() => setSharing(true)}>
        {t('studio.analysis.share')}
      </Button>
      <Button
        kind="quiet"
        icon="chart"
        disabled={line.length === 0}
        onClick={() => navigate(gameLink('/review', { game, position: start, moves: line }, heading))}
      >
        {t('web.game.review')}
      </Button>
      {incoming && <OpenDialog game={game} given={incoming} onClose={() => setIncoming(undefined)} />}
      {sharing && (
        <ShareDialog
          scene={scene}
          variations={variations}
          heading={heading}
          address={site.value.origin + link('/analysis', {}, query)}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}

/** Another game is a new board, and the keyboard must find its place there again. */
let wasChosen = false;

export function GameChooser({ game, query }: { game: string; query: URLSearchParams }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (wasChosen) box.current?.querySelector('select')?.focus();
    wasChosen = false;
  }, []);
  const choose = (name: string) => {
    wasChosen = box.current?.querySelector(':focus-visible') !== null;
    if (query.has('moves') || query.has('position'))
      discard(t('studio.editor.cleared'), query, { game: name }, new URLSearchParams());
    else navigate(link('/analysis', { game: name }));
  };
  return (
    <div ref={box} class="unlabelled">
      <GameField value={game} onChange={choose} />
    </div>
  );
}

const shortcuts: Shortcut[] = [
  [['/'], 'web.moves.type'],
  [['←', '→'], 'web.moves.browse'],
  [['↑', '↓'], 'studio.analysis.switch'],
  [['Del'], 'studio.analysis.remove'],
  [['B'], 'studio.analysis.play-best'],
  [['E'], 'studio.analysis.toggle'],
  [['?'], 'web.game.rules'],
];

export function Help({ scene }: { scene: Scene }) {
  const [open, setOpen] = useState(false);
  useKeys({ '?': () => setOpen(true) });
  return (
    <>
      <IconButton icon="rules" label={t('web.game.rules')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={scene.title} onClose={() => setOpen(false)}>
          <p>{scene.rules}</p>
          <p>{t('studio.analysis.about-values')}</p>
          <h3 class="eyebrow">{t('web.game.keyboard')}</h3>
          <Shortcuts shortcuts={shortcuts} />
        </Dialog>
      )}
    </>
  );
}
