import type { AnalysisLine, Board, BranchValue } from '../../api';
import type { Annotation, Tone } from '../../board/props';
import { t } from '../../shell/words';
import { verdicts } from '../review/verdicts';

type MoveValue = Omit<BranchValue, 'branch'>;

/** A value in a few characters. An estimate has a decimal, which a proved value never has. */
export function shortValue({ counts }: Board, { score, exact, plies, text }: MoveValue): string {
  if (!exact) return text;
  if (plies > 0) return t(score > 0 ? 'studio.value.win' : 'studio.value.loss', { Plies: plies });
  if (score === 0) return counts.length > 0 ? '0' : '=';
  return score > 0 ? `+${score}` : String(score);
}

export function toneOf({ best, verdict }: MoveValue): Tone {
  if (verdict) return verdicts[verdict].tone;
  return best ? 'best' : 'good';
}

export function annotationsOf(board: Board, lines: AnalysisLine[]): Annotation[] {
  return lines.map((line) => ({
    move: line.move,
    tone: toneOf(line),
    text: shortValue(board, line),
    description: line.text,
  }));
}
