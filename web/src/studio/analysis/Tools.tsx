import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Scene } from '../../api';
import { Button, IconButton } from '../../components/Button';
import { Dialog } from '../../components/Dialog';
import { Shortcuts, type Shortcut } from '../../components/Shortcuts';
import { useKeys } from '../../components/useKeys';
import { address, navigate } from '../../shell/router';
import { site } from '../../shell/site';
import { t } from '../../shell/words';
import { discard, gameLink, headingOf, headingOfGame, link } from '../address';
import { OpenDialog } from '../files/OpenDialog';
import { useIncoming } from '../files/useIncoming';
import { GameField } from '../GameField';
import { SaveAsStudy, StudyActions } from '../studies/StudyActions';
import { DrillButton } from '../training/DrillButton';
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
  const [sharing, setSharing] = useState(false);
  const { game, start } = scene;
  const { line, isMain, record, study } = variations;
  const stated = record?.name ? headingOfGame({ record: record.source }) : headingOf(query);
  const heading = { ...stated, ...(!isMain && { result: undefined }) };
  return (
    <>
      <div class="controls" role="group" aria-label={t('studio.analysis.tools')}>
        <DrillButton />
        {study && <StudyActions study={study} />}
        {!record?.name && <OtherStarts scene={scene} />}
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
        {sharing && (
          <ShareDialog
            scene={scene}
            variations={variations}
            heading={heading}
            address={site.value.origin + link(address.value.pathname, {}, query)}
            onClose={() => setSharing(false)}
          />
        )}
      </div>
      {/* A study that cannot be saved, since another tab has deleted it, can still be copied. */}
      {(!study || study.state.value.error) && (
        <SaveAsStudy scene={scene} variations={variations} heading={stated} />
      )}
    </>
  );
}

/** Opens a file or sets up a position, in the place of what is on the board. */
function OtherStarts({ scene: { game, board } }: { scene: Scene }) {
  const [incoming, setIncoming] = useState<Blob[]>();
  useIncoming(setIncoming);
  return (
    <>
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
      {incoming && <OpenDialog game={game} given={incoming} onClose={() => setIncoming(undefined)} />}
    </>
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

const studyShortcuts: Shortcut[] = [
  [['C'], 'studies.note.write'],
  [['Ctrl+Z'], 'studies.board.undo'],
  [['Ctrl+Y'], 'studies.board.redo'],
];

export function Help({ scene, isStudy }: { scene: Scene; isStudy: boolean }) {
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
          <Shortcuts shortcuts={isStudy ? [...shortcuts, ...studyShortcuts] : shortcuts} />
        </Dialog>
      )}
    </>
  );
}
