import { listCollections, type Collection } from '../../api';
import { BoardThumbnail } from '../../board/BoardView';
import { LinkButton } from '../../components/Button';
import { Icon } from '../../components/Icon';
import { Page } from '../../components/Page';
import { useLoad } from '../../components/useLoad';
import { t } from '../../shell/words';
import { Pending } from '../Pending';
import './puzzles.css';

export function CollectionsView() {
  const { value: collections, error } = useLoad(listCollections);
  if (!collections) return <Pending error={error} />;
  return (
    <Page
      title={t('web.nav.puzzles')}
      lead={t('studio.puzzles.lead')}
      actions={
        <>
          <LinkButton icon="chart" href="/training">
            {t('training.title')}
          </LinkButton>
          <LinkButton icon="rules" href="/learn">
            {t('studio.lessons.title')}
          </LinkButton>
        </>
      }
    >
      <ul class="collections">
        {collections.map((collection) => (
          <CollectionCard key={collection.game} collection={collection} />
        ))}
        <li>
          <a
            class="game-picture game-custom"
            href="/puzzles/editor"
            aria-label={t('studio.editor.puzzle-title')}
          >
            <Icon name="edit" />
          </a>
          <h2>{t('studio.editor.puzzle-title')}</h2>
          <p class="muted">{t('studio.puzzles.about-own')}</p>
        </li>
      </ul>
    </Page>
  );
}

function CollectionCard({ collection }: { collection: Collection }) {
  const { game, title, next, daily, solved, total } = collection;
  return (
    <li>
      <a
        class="game-picture"
        href={`/puzzles/${game}/${daily.id}`}
        aria-label={t('studio.puzzles.daily-of', { Game: title })}
      >
        <BoardThumbnail board={collection.daily_board} />
        <span class="daily-tag">
          {daily.solved && <Icon name="check" />}
          {t('studio.puzzles.daily')}
        </span>
      </a>
      <h2>
        <a href={`/puzzles/${game}`}>{title}</a>
      </h2>
      <div class="collection-progress">
        <progress value={solved} max={total} aria-label={collection.progress} />
        <span class="muted">{t('studio.puzzles.count', { Solved: solved, Total: total })}</span>
      </div>
      {next ? (
        <LinkButton icon="play" href={`/puzzles/${game}/${next}`}>
          {t(solved > 0 ? 'studio.puzzles.continue' : 'studio.puzzles.begin')}
        </LinkButton>
      ) : (
        <LinkButton icon="trophy" href={`/puzzles/${game}`}>
          {t('studio.puzzles.all-solved')}
        </LinkButton>
      )}
    </li>
  );
}
