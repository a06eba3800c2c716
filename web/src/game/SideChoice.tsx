import type { Room } from '../api';
import { PieceIcon } from '../board/Piece';
import { Button } from '../components/Button';
import { useKeys } from '../components/useKeys';
import { t } from '../shell/words';

const looks: Record<string, { labelId: string; key: string; stones: number[] }> = {
  black: { labelId: 'opening.choice.black', key: 'b', stones: [1] },
  white: { labelId: 'opening.choice.white', key: 'w', stones: [2] },
  add: { labelId: 'opening.choice.add', key: 'a', stones: [2, 1] },
};

const lookOf = (choice: string) => looks[choice] ?? { labelId: choice, key: '', stones: [] };

/** The choice that a typed word or its first letter names, if that choice is due. */
export function typedChoice(room: Room, text: string): string | undefined {
  return room.choices.find((choice) => [choice, lookOf(choice).key].includes(text.toLowerCase()));
}

/** What Swap2 lets the viewer make of the stones on the board. */
export function SideChoice({ room, onChoose }: { room: Room; onChoose: (choice: string) => void }) {
  useKeys(Object.fromEntries(room.choices.map((choice) => [lookOf(choice).key, () => onChoose(choice)])));
  return (
    <div class="offer side-choice" role="group" aria-label={t('opening.choose')}>
      {room.choices.map((choice) => (
        <Button key={choice} aria-keyshortcuts={lookOf(choice).key} onClick={() => onChoose(choice)}>
          {lookOf(choice).stones.map((piece) => (
            <PieceIcon key={piece} look={room.board} piece={piece} />
          ))}{' '}
          {t(lookOf(choice).labelId)}
        </Button>
      ))}
    </div>
  );
}
