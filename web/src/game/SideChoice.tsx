import type { Choice } from '../api/record';
import type { Room } from '../api/rooms';
import { PieceIcon } from '../board/Piece';
import { Button } from '../components/Button';
import { useKeys } from '../components/useKeys';
import { t } from '../shell/words';

const looks: Record<Choice, { labelId: string; key: string; stones: number[] }> = {
  black: { labelId: 'opening.choice.black', key: 'b', stones: [1] },
  white: { labelId: 'opening.choice.white', key: 'w', stones: [2] },
  add: { labelId: 'opening.choice.add', key: 'a', stones: [2, 1] },
};

/** The choice that a typed word or its first letter names, if that choice is due. */
export function typedChoice(room: Room, text: string): Choice | undefined {
  return room.choices.find((choice) => [choice, looks[choice].key].includes(text.toLowerCase()));
}

/** What Swap2 lets the viewer make of the stones on the board. */
export function SideChoice({ room, onChoose }: { room: Room; onChoose: (choice: Choice) => void }) {
  useKeys(Object.fromEntries(room.choices.map((choice) => [looks[choice].key, () => onChoose(choice)])));
  return (
    <div class="offer side-choice" role="group" aria-label={t('opening.choose')}>
      {room.choices.map((choice) => (
        <Button key={choice} aria-keyshortcuts={looks[choice].key} onClick={() => onChoose(choice)}>
          {looks[choice].stones.map((piece) => (
            <PieceIcon key={piece} look={room.board} piece={piece} />
          ))}{' '}
          {t(looks[choice].labelId)}
        </Button>
      ))}
    </div>
  );
}
