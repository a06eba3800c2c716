import { useEffect } from 'preact/hooks';
import { readGames, type FileGames, type Game, type Upload } from '../../api';
import { LinkButton } from '../../components/Button';
import { navigate } from '../../shell/router';
import { t } from '../../shell/words';
import { analysisOf, gameLink, headingOfGame } from '../address';
import { GameCard } from '../library/GameCard';
import { ContentDialog } from './ContentDialog';
import { useReadings } from './useReadings';

/** Content that names no game is taken for the one on the board, if it can be that. */
async function readBeside(
  upload: Upload,
  shown: string | undefined,
  signal: AbortSignal,
): Promise<FileGames> {
  if (upload.game || !shown) return readGames(upload, signal);
  const read = await readGames({ ...upload, game: shown }, signal);
  if (read.refused === 0 && read.games.every(({ record }) => record.game === shown)) return read;
  const unaided = await readGames(upload, signal);
  return unaided.games.length > 0 && unaided.games.length >= read.games.length ? unaided : read;
}

function reviewOf(found: Game): string {
  const { game, start, moves } = found.record;
  return gameLink('/review', { game, position: start, moves }, headingOfGame(found));
}

const choices = ['game', 'encoding', 'from'];

/** Reads games without storing them. A single flawless game opens at once, unless a choice for it is to be checked. */
export function OpenDialog({ game, given, onClose }: { game?: string; given: Blob[]; onClose: () => void }) {
  const readings = useReadings((upload, signal) => readBeside(upload, game, signal));
  useEffect(() => {
    const [reading, ...others] = readings.all;
    if (!reading?.answer || others.length > 0 || choices.some((name) => name in reading.upload)) return;
    const { games, refused, warnings } = reading.answer;
    if (!games[0] || games.length > 1 || refused + warnings.length > 0) return;
    onClose();
    navigate(analysisOf(games[0]));
  }, [readings.all, onClose]);
  return (
    <ContentDialog
      title={t('studio.open.title')}
      action={t('studio.open.action')}
      given={given}
      readings={readings}
      show={({ games }) => (
        <>
          <p role="status">{t('studio.open.found', { Count: games.length })}</p>
          {games.length > 0 && <FoundGames games={games} onOpen={onClose} />}
        </>
      )}
      onClose={onClose}
    />
  );
}

function FoundGames({ games, onOpen }: { games: Game[]; onOpen: () => void }) {
  return (
    <ul class="game-cards found-games" onClick={onOpen}>
      {games.map((found, index) => (
        <GameCard key={index} game={found} href={analysisOf(found)}>
          <LinkButton kind="quiet" icon="chart" href={reviewOf(found)}>
            {t('web.game.review')}
          </LinkButton>
        </GameCard>
      ))}
    </ul>
  );
}
