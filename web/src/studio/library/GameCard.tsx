import type { ComponentChildren } from 'preact';
import type { Game } from '../../api';
import { countMoves } from '../../board/names';
import { BoardThumbnail } from '../../board/BoardView';
import { Prose } from '../../components/Prose';
import { t } from '../../shell/words';
import { dayOf, playerNames, specName } from '../names';

export function pairing(names: string[]): string {
  const [First = '', Second = '', Third] = names;
  return Third === undefined
    ? t('studio.library.pair', { First, Second })
    : t('studio.library.trio', { First, Second, Third });
}

/** The game, its opening, its length, its date and its event, as far as they are known. */
export function particulars({ record, opening_name: opening }: Game): string {
  return [
    specName(record.game),
    opening,
    t('studio.library.moves', { Count: countMoves(record.moves) }),
    dayOf(record),
    record.event,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A game in a list. The link covers the whole card, except for any buttons among the children. */
export function GameCard({
  game,
  href,
  children,
}: {
  game: Game;
  href: string;
  children?: ComponentChildren;
}) {
  const marked = (Name: string, index: number) =>
    game.record.players[index]?.spec === 'bot' ? t('member.bot-named', { Name }) : Name;
  return (
    <li class="card">
      <BoardThumbnail board={game.board} />
      <div>
        <a href={href}>
          <Prose text={pairing(playerNames(game.board, game.names).map(marked))} />
        </a>
        <p>
          <Prose text={game.status} />
        </p>
        <p class="muted">{particulars(game)}</p>
      </div>
      {children}
    </li>
  );
}
