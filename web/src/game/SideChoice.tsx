import type { Room } from '../api';
import { PieceIcon } from '../board/Piece';
import { Button } from '../components/Button';
import { useKeys } from '../components/useKeys';

const keyOf = (choice: string) => choice.charAt(0);

/** The choice that a typed word or its first letter names, if that choice is due. */
export function typedChoice(room: Room, text: string): string | undefined {
  return room.choices.find((choice) =>
    [choice, keyOf(choice)].includes(text.normalize('NFKC').toLowerCase()),
  );
}

/** What the opening rule lets the viewer make of the stones on the board. */
export function SideChoice({ room, onChoose }: { room: Room; onChoose: (choice: string) => void }) {
  useKeys(Object.fromEntries(room.choices.map((choice) => [keyOf(choice), () => onChoose(choice)])));
  return (
    <div class="offer side-choice" role="group" aria-label={room.task}>
      {room.options.map(({ choice, label, pieces }) => (
        <Button key={choice} aria-keyshortcuts={keyOf(choice)} onClick={() => onChoose(choice)}>
          {pieces.map((piece, index) => (
            <PieceIcon key={index} look={room.board} piece={piece} />
          ))}{' '}
          {label} <kbd aria-hidden="true">{keyOf(choice).toUpperCase()}</kbd>
        </Button>
      ))}
    </div>
  );
}
