import { formatShare } from './names';

const minLabelledShare = 0.24;

/** Wins, draws and losses as parts of one bar, which always come in that order. */
export function ScoreBar({ wins, draws, losses }: { wins: number; draws: number; losses: number }) {
  const games = wins + draws + losses;
  return (
    <span class="score-bar" aria-hidden="true">
      {Object.entries({ wins, draws, losses }).map(
        ([kind, count]) =>
          count > 0 && (
            <span key={kind} class={`score-${kind}`} style={{ flexGrow: String(count) }}>
              {count / games >= minLabelledShare && formatShare(count / games)}
            </span>
          ),
      )}
    </span>
  );
}
