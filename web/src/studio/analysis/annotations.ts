import type { Board } from '../../api/board';
import type { Line } from '../../api/study';
import type { Annotation, Tone } from '../../board/props';
import { t } from '../../shell/words';

/** A value in a few characters. An estimate has a decimal, which a proved value never has. */
export function shortValue({ style }: Board, { score, exact, plies, text }: Line): string {
  if (!exact) return text;
  if (plies > 0) return t(score > 0 ? 'studio.value.win' : 'studio.value.loss', { Plies: plies });
  if (score === 0) return style === 'discs' ? '0' : '=';
  return score > 0 ? `+${score}` : String(score);
}

/** How a move compares with the best, by the share of the point that it gives away. */
export function toneOf(line: Line, best: Line | undefined): Tone {
  if (!best || line.score >= best.score) return 'best';
  const loss = best.chance - line.chance;
  // A proved result leaves all its moves the same chance, however many discs they lose.
  const isNear = line.exact && line.plies === 0 ? best.score - line.score <= 4 : true;
  return loss < 0.05 && isNear ? 'good' : loss < 0.2 ? 'fair' : 'bad';
}

export function annotationsOf(board: Board, lines: Line[]): Annotation[] {
  return lines.map((line) => ({
    move: line.move,
    tone: toneOf(line, lines[0]),
    text: shortValue(board, line),
    description: line.text,
  }));
}
