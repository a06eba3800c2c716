import { useCallback } from 'preact/hooks';
import { listRooms, type CatalogGame } from '../api';
import { BoardThumbnail } from '../board/BoardView';
import { Choice, SelectField } from '../components/fields';
import { Icon } from '../components/Icon';
import { Loading, Notice } from '../components/Notice';
import { useTitle } from '../components/Page';
import { useLoad } from '../components/useLoad';
import { isStatic } from '../mode';
import { levels } from '../setup/players';
import { useStart } from '../setup/useStart';
import { site } from '../shell/site';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import './home.css';
import { OwnName } from './OwnName';
import { pictureOf } from './pictures';
import { closePutAway } from './putAway';
import { quick, quickSetup } from './quick';
import { rankOf } from './showcase';
import { Unfinished } from './Unfinished';

const loadRooms = () => closePutAway().then(listRooms);

export function Home() {
  useTitle(t('web.nav.play'));
  const rooms = useLoad(loadRooms);
  const { error, start } = useStart();
  const games = site.value.games.toSorted((one, other) => rankOf(one.name) - rankOf(other.name));
  // Unfinished games stand above the others, which must not shift under the pointer.
  if (!rooms.value && !rooms.error) return <Loading />;
  const problem = error || rooms.error;
  return (
    <div class="page home">
      <div class="hero">
        <div>
          <h1>{t('web.home.title')}</h1>
          <p class="lead">{t(isStatic ? 'web.home.lead-offline' : 'web.home.lead')}</p>
          <a href="/learn">{t('studio.lessons.offer')}</a>
        </div>
        <Opponent />
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
      <Unfinished rooms={rooms.value ?? []} />
      <section class="stack">
        <h2 class="eyebrow">{t('web.home.games')}</h2>
        <ul class="games">
          {games.map((game) => (
            <GameCard key={game.name} game={game} onStart={() => start(quickSetup(game.name))} />
          ))}
          <li>
            <div class="game-picture game-custom">
              <Icon name="settings" />
            </div>
            <h3>
              <a href="/new">{t('web.setup.title')}</a>
            </h3>
            <p class="muted">{t('web.home.custom')}</p>
          </li>
        </ul>
      </section>
    </div>
  );
}

function Opponent() {
  const { opponent, level } = useStore(quick);
  return (
    <div class="opponent card">
      <Choice
        label={t('web.home.against')}
        value={opponent}
        options={[
          { value: 'smart', label: t('web.home.computer') },
          { value: 'human', label: t('web.home.here') },
          ...(isStatic ? [] : [{ value: 'invited', label: t('web.home.online') } as const]),
        ]}
        onChange={(chosen) => quick.change({ opponent: chosen })}
      />
      {opponent === 'smart' && (
        <SelectField
          label={t('web.setup.level')}
          value={level}
          options={levels()}
          onChange={(chosen) => quick.change({ level: chosen })}
        />
      )}
      {opponent === 'human' && <p class="muted">{t('web.home.about-here')}</p>}
      {opponent === 'invited' && <OwnName />}
    </div>
  );
}

function GameCard({ game, onStart }: { game: CatalogGame; onStart: () => void }) {
  const picture = useLoad(useCallback(() => pictureOf(game.name), [game.name]));
  return (
    <li>
      <div class="game-picture">{picture.value && <BoardThumbnail board={picture.value} />}</div>
      <h3>
        <button type="button" aria-label={t('web.home.play', { Game: game.title })} onClick={onStart}>
          {game.title}
        </button>
      </h3>
      <p class="muted">{game.about}</p>
    </li>
  );
}
