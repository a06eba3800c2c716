import { useState } from 'preact/hooks';
import { readGames, type Game, type UploadRequest } from '../../api';
import { LinkButton } from '../../components/Button';
import { Notice } from '../../components/Notice';
import { navigate } from '../../shell/router';
import { t } from '../../shell/words';
import { gameLink } from '../address';
import { GameCard } from '../library/GameCard';
import { namesIn } from '../names';
import { ContentDialog, RemarkLists } from './ContentDialog';

type Read = Awaited<ReturnType<typeof readGames>>;

/** Content that names no game is taken for the one on the board, if it can be that. */
async function readBeside(content: Blob, shown: string, chosen: UploadRequest): Promise<Read> {
  const read = await readGames(content, { ...chosen, game: shown });
  if (read.refused === 0 && read.games.every(({ record }) => record.game === shown)) return read;
  const unaided = await readGames(content, chosen);
  return unaided.games.length > 0 && unaided.games.length >= read.games.length ? unaided : read;
}

function linkTo(path: '/analysis' | '/review', { record, result }: Game): string {
  const { game, start, moves } = record;
  return gameLink(path, { game, position: start, moves }, { names: namesIn(record), result });
}

/** Reads games without storing them. A single flawless game opens at once. */
export function OpenDialog({ game, given, onClose }: { game: string; given: Blob[]; onClose: () => void }) {
  const [reads, setReads] = useState<Read[]>();
  const read = async (contents: Blob[], chosen: UploadRequest) => {
    const all: Read[] = [];
    for (const content of contents)
      all.push(await (chosen.game ? readGames(content, chosen) : readBeside(content, game, chosen)));
    const [only, ...others] = all.flatMap(({ games }) => games);
    setReads(all);
    if (!only || others.length > 0 || all.some(({ refused, warnings }) => refused + warnings.length > 0))
      return;
    onClose();
    navigate(linkTo('/analysis', only));
  };
  const games = reads?.flatMap((one) => one.games) ?? [];
  return (
    <ContentDialog
      title={t('studio.open.title')}
      action={t('studio.open.action')}
      given={given}
      onContents={read}
      onClose={onClose}
    >
      {reads && (
        <Notice tone={games.length > 0 ? 'good' : 'info'}>
          {t('studio.open.found', { Count: games.length })}
        </Notice>
      )}
      {reads && <RemarkLists remarks={reads} />}
      {games.length > 0 && <FoundGames games={games} onOpen={onClose} />}
    </ContentDialog>
  );
}

function FoundGames({ games, onOpen }: { games: Game[]; onOpen: () => void }) {
  return (
    <ul class="game-cards found-games" onClick={onOpen}>
      {games.map((found, index) => (
        <GameCard key={index} game={found} href={linkTo('/analysis', found)}>
          <LinkButton kind="quiet" icon="chart" href={linkTo('/review', found)}>
            {t('web.game.review')}
          </LinkButton>
        </GameCard>
      ))}
    </ul>
  );
}
