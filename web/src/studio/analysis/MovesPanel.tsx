import type { Place, Scene } from '../../api';
import { Button, IconButton } from '../../components/Button';
import { Stepper } from '../../components/MoveList';
import { Notice } from '../../components/Notice';
import { OpeningName } from '../../components/OpeningName';
import { useKeys } from '../../components/useKeys';
import { useTask } from '../../components/useTask';
import { site } from '../../shell/site';
import { useStore } from '../../shell/store';
import { t } from '../../shell/words';
import { Explorer } from './Explorer';
import { panel } from './exploring';
import { HistoryButtons } from './HistoryButtons';
import { branchesAt } from './tree';
import type { Variations } from './useTree';
import type { Twins } from './useTwins';
import { VariationList } from './VariationList';

interface Props {
  origin: Scene;
  place: Place;
  opening?: string;
  variations: Variations;
  twins: Twins;
  onPlay: (move: string) => void;
}

/** The variations or the explorer, over the buttons that walk through the moves. */
export function MovesPanel({ origin, place, opening, variations, twins, onPlay }: Props) {
  const { tree, path, line, goTo } = variations;
  const exploring = useStore(panel).exploring && site.value.host;
  const remove = () => path.length > 0 && variations.remove();
  const history = useTask();

  const before = path.slice(0, -1);
  const rivals = path.length > 0 ? branchesAt(tree, before).map(({ move }) => move) : [];
  const switchBy = (step: number) => () => {
    const rival = rivals.at((rivals.indexOf(path.at(-1) ?? '') + step) % rivals.length);
    if (rival) goTo([...before, rival]);
  };
  // Where there is no variation, these keys are left to scroll the page.
  useKeys({ Delete: remove, ...(rivals.length > 1 && { ArrowUp: switchBy(-1), ArrowDown: switchBy(1) }) });

  return (
    <div class="game-moves card moves-panel">
      <div class="moves-panel-head">
        <Button kind="quiet" aria-pressed={!exploring} onClick={() => panel.change({ exploring: false })}>
          {t('web.moves.label')}
        </Button>
        {site.value.host && (
          <Button kind="quiet" aria-pressed={exploring} onClick={() => panel.change({ exploring: true })}>
            {t('studio.explorer.title')}
          </Button>
        )}
        <span />
        {variations.study && <HistoryButtons variations={variations} run={history.run} />}
        <IconButton
          icon="flag"
          label={t('studio.analysis.promote')}
          disabled={variations.isMain}
          onClick={variations.promote}
        />
        <IconButton
          icon="trash"
          label={t('studio.analysis.remove')}
          aria-keyshortcuts="Delete"
          disabled={path.length === 0}
          onClick={remove}
        />
      </div>
      {history.error && <Notice tone="error">{history.error}</Notice>}
      <OpeningName name={opening} />
      {exploring ? (
        <Explorer place={place} onPlay={onPlay} />
      ) : (
        <VariationList twins={twins} look={origin.board} opener={origin.board.turn} variations={variations} />
      )}
      <Stepper ply={path.length} plies={line.length} onPly={(ply) => goTo(line.slice(0, ply))} />
    </div>
  );
}
