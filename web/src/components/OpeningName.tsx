import { t } from '../shell/words';

/** The name of the opening, at the head of a card of moves, where its coming and going shifts no control. */
export function OpeningName({ name }: { name?: string }) {
  return name ? (
    <p class="opening-name">
      <span class="muted">{t('web.moves.opening')}</span> <b>{name}</b>
    </p>
  ) : null;
}
