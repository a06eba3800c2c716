import type { Note } from '../../api';
import { t } from '../../shell/words';

/** What an annotator says of the position. The labels are drawn on the board, and listed for screen readers. */
export function NoteCard({ note: { comment, labels = [] } }: { note: Note }) {
  return (
    <>
      {comment && (
        // The keyboard must be able to scroll a long comment.
        <section class="card note-card" aria-label={t('studio.analysis.comment')} tabIndex={0}>
          {comment}
        </section>
      )}
      {labels.length > 0 && (
        <p class="unseen">
          {t('studio.analysis.labels', {
            Labels: labels.map(({ cell, text }) => `${cell} ${text}`).join(', '),
          })}
        </p>
      )}
    </>
  );
}
