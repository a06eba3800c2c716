import { Icon } from '../../components/Icon';
import { t } from '../../shell/words';

interface Props {
  href: string;
  name: string;
  goal: string;
  solved: boolean;
}

/** A puzzle in a list of many. */
export function PuzzleTile({ href, name, goal, solved }: Props) {
  return (
    <li>
      <a
        href={href}
        title={goal}
        data-solved={solved}
        aria-label={t(solved ? 'studio.puzzles.item-solved' : 'studio.puzzles.item', {
          ID: name,
          Goal: goal,
        })}
      >
        {solved && <Icon name="check" />}
        {name}
      </a>
    </li>
  );
}
