import type { AnalysisLine, Board } from '../../api';
import type { Annotation, Tone } from '../../board/props';
import { t } from '../../shell/words';
import { verdicts } from '../review/verdicts';

/** A value in a few characters. An estimate has a decimal, which a proved value never has. */
export function shortValue({ style }: Board, { score, exact, plies, text }: AnalysisLine): string {
  if (!exact) return text;
  if (plies > 0) return t(score > 0 ? 'studio.value.win' : 'studio.value.loss', { Plies: plies });
  if (score === 0) return style === 'discs' ? '0' : '=';
  return score > 0 ? `+${score}` : String(score);
}

export function toneOf({ best, verdict }: AnalysisLine): Tone {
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
