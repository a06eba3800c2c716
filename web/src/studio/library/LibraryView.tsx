import { useCallback, useEffect, useState } from 'preact/hooks';
import { deleteListed, listGames, listStandings, type Filter, type Game } from '../../api';
import { useAnnouncement } from '../../components/Announcer';
import { Button, LinkButton } from '../../components/Button';
import { ConfirmDialog, Dialog } from '../../components/Dialog';
import { Icon } from '../../components/Icon';
import { Loading, Notice } from '../../components/Notice';
import { Page } from '../../components/Page';
import { Pager } from '../../components/Pager';
import { useLoad } from '../../components/useLoad';
import { useSteady } from '../../components/useSteady';
import { useTask } from '../../components/useTask';
import { isStatic } from '../../mode';
import { navigate, type ViewProps } from '../../shell/router';
import { site } from '../../shell/site';
import { t } from '../../shell/words';
import { Safekeeping } from '../../site/Notices';
import { countIn, link } from '../address';
import { Exports } from '../files/Downloads';
import { ImportDialog } from '../files/ImportDialog';
import { useIncoming } from '../files/useIncoming';
import { formatNumber } from '../names';
import { filterIn, Filters } from './Filters';
import { GameCard } from './GameCard';
import './library.css';
import { exploreLink, Openings, Reached } from './Preparation';
import { Standings } from './Standings';

const pageLength = 12;
const maxPages = 100_000_000;

function listLink(filter: Filter, page = 1, game?: Game): string {
  return link(game ? `/library/${game.id ?? ''}` : '/library', {
    ...filter,
    ply: game?.ply,
    page: page > 1 ? page : undefined,
  });
}

/** The stored games. The address holds the filter and the page. */
export function LibraryView({ query }: ViewProps) {
  const [changes, setChanges] = useState(0);
  const [incoming, setIncoming] = useState<Blob[]>();
  const [open, setOpen] = useState<'export' | 'delete'>();
  const [deleted, setDeleted] = useState<{ subject: string; text: string }>();
  const reload = () => {
    setChanges((before) => before + 1);
    setDeleted(undefined);
  };
  useIncoming(setIncoming);

  const filter = filterIn(query);
  const page = Math.max(countIn(query, 'page', maxPages) ?? 1, 1);
  // An import or a deletion changes the answers to the same questions.
  const asked = useSteady({ filter, changes });
  const { value: list, error } = useLoad(
    useCallback(
      (signal) => listGames({ ...asked.filter, offset: (page - 1) * pageLength, limit: pageLength }, signal),
      [asked, page],
    ),
  );
  const { value: standings = [] } = useLoad(
    useCallback((signal) => listStandings(asked.filter, signal), [asked]),
  );
  const count = list && t('studio.library.games', { Count: list.total, Number: formatNumber(list.total) });
  useAnnouncement(count);
  const isFiltered = Object.keys(filter).length > 0;
  const isEmpty = list?.total === 0 && !isFiltered;
  const total = list?.total ?? 0;
  const latest = list?.games[0];
  const isOnePlayer = new Set(standings.map(({ player }) => player.toLowerCase())).size === 1;
  const isPlaced = Boolean(filter.position ?? filter.moves);

  // A deletion may have taken the last page away.
  const lastPage = list?.games.length === 0 && page > 1 ? Math.ceil(total / pageLength) : page;
  useEffect(() => {
    if (lastPage < page) navigate(listLink(asked.filter, lastPage), { replace: true });
  }, [asked, page, lastPage]);

  const subject = listLink(filter);
  const deleting = useTask(subject);
  const deleteAll = async () => {
    const { deleted: gone } = await deleteListed({ ...filter, total }).finally(reload);
    const kept = gone < total ? t('studio.library.kept', { Count: total - gone }) : '';
    setDeleted({ subject, text: `${t('studio.library.deleted', { Count: gone })} ${kept}` });
  };

  return (
    <Page
      title={t('web.nav.library')}
      lead={isEmpty ? undefined : count}
      actions={
        <>
          <Button icon="upload" onClick={() => setIncoming([])}>
            {t('studio.import.action')}
          </Button>
          {/* A library that is too damaged to be listed can still be saved. */}
          <Button icon="download" disabled={!total && !error} onClick={() => setOpen('export')}>
            {t('studio.export.action')}
          </Button>
          {site.value.host && latest && (
            <LinkButton icon="search" {...exploreLink({ game: latest.record.game, ...filter })}>
              {t('studio.explorer.open')}
            </LinkButton>
          )}
          <LinkButton href="/studies">{t('studies.list.title')}</LinkButton>
          {!isStatic && site.value.host && (
            <LinkButton href="/tournaments">{t('studio.tournaments.title')}</LinkButton>
          )}
          {isFiltered && (
            <Button
              icon="trash"
              disabled={!total || Boolean(error) || deleting.busy}
              onClick={() => setOpen('delete')}
            >
              {t('studio.library.delete')}
            </Button>
          )}
        </>
      }
    >
      {!site.value.host && !site.value.shared && <Notice>{t('studio.library.visitor')}</Notice>}
      {isEmpty ? (
        <EmptyLibrary />
      ) : (
        <Filters filter={filter} onChange={(next) => navigate(listLink(next), { replace: true })} />
      )}
      {isPlaced && !error && (
        <Reached filter={filter} withoutIt={listLink({ ...filter, position: undefined, moves: undefined })} />
      )}
      {deleting.error && <Notice tone="error">{deleting.error}</Notice>}
      {deleted?.subject === subject && <Notice tone="good">{deleted.text}</Notice>}
      {error ? <Notice tone="error">{error}</Notice> : !list && <Loading />}
      {list && !error && !isEmpty && (
        <div class="library">
          <Listing {...list} filter={filter} page={page} />
          {standings.length > 0 && (
            <div class="stack library-side">
              <Standings standings={standings} linkTo={(player) => listLink({ ...filter, player })} />
              {filter.player && isOnePlayer && <Openings asked={asked} />}
            </div>
          )}
        </div>
      )}
      {isStatic && list && <Safekeeping />}
      {incoming && (
        <ImportDialog given={incoming} onChanged={reload} onClose={() => setIncoming(undefined)} />
      )}
      {open === 'export' && (
        <Dialog
          title={error ? t('studio.export.action') : t('studio.export.title', { Count: total })}
          onClose={() => setOpen(undefined)}
        >
          <p class="muted">{t('studio.export.about')}</p>
          <Exports games={filter} />
        </Dialog>
      )}
      {open === 'delete' && (
        <ConfirmDialog
          title={t('studio.library.delete-list-title', { Count: total })}
          action={t('studio.library.delete')}
          onConfirm={() => deleting.run(deleteAll)}
          onClose={() => setOpen(undefined)}
        >
          {t('studio.library.delete-list-text')}
        </ConfirmDialog>
      )}
    </Page>
  );
}

function EmptyLibrary() {
  return (
    <div class="empty card stack">
      <Icon name="rules" />
      <h2>{t('studio.library.empty')}</h2>
      <p class="lead">{t('studio.library.about-empty')}</p>
      <LinkButton kind="primary" icon="play" href="/">
        {t('studio.library.play')}
      </LinkButton>
    </div>
  );
}

function Listing({
  games,
  total,
  filter,
  page,
}: {
  games: Game[];
  total: number;
  filter: Filter;
  page: number;
}) {
  if (games.length === 0) {
    return (
      <div class="empty card stack">
        <Icon name="search" />
        <h2>{t('studio.library.no-match')}</h2>
        <LinkButton href="/library">{t('studio.library.show-all')}</LinkButton>
      </div>
    );
  }
  const turnTo = (target: number) => {
    navigate(listLink(filter, target));
    scrollTo(0, 0);
  };
  return (
    <div class="stack">
      <ul class="game-cards" aria-label={t('studio.library.list')}>
        {games.map((game) => (
          <GameCard key={game.id} game={game} href={listLink(filter, page, game)} />
        ))}
      </ul>
      <Pager byAge page={page} pages={Math.ceil(total / pageLength)} onTurn={turnTo} />
    </div>
  );
}
