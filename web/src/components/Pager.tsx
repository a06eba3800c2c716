import { t } from '../shell/words';
import { formatNumber } from '../studio/names';
import { IconButton } from './Button';

interface Props {
  page: number;
  pages: number;
  onTurn: (page: number) => void;
  /** The list begins with the newest, and its buttons say so. */
  byAge?: boolean;
}

const ageIds = [
  'studio.library.newest',
  'studio.library.newer',
  'studio.library.older',
  'studio.library.oldest',
] as const;
const plainIds = ['web.pager.first', 'web.pager.previous', 'web.pager.next', 'web.pager.last'] as const;

export function Pager({ page, pages, onTurn, byAge }: Props) {
  if (pages <= 1 && page === 1) return null;
  const [first, previous, next, last] = byAge ? ageIds : plainIds;
  const turnTo = (target: number) => () => onTurn(target);
  return (
    <nav class="pager" aria-label={t('studio.library.pages')}>
      <IconButton icon="first" label={t(first)} disabled={page === 1} onClick={turnTo(1)} />
      <IconButton icon="previous" label={t(previous)} disabled={page === 1} onClick={turnTo(page - 1)} />
      <span role="status">
        {t('studio.library.page', { Page: formatNumber(page), Pages: formatNumber(pages) })}
      </span>
      <IconButton icon="next" label={t(next)} disabled={page >= pages} onClick={turnTo(page + 1)} />
      <IconButton icon="last" label={t(last)} disabled={page >= pages} onClick={turnTo(pages)} />
    </nav>
  );
}
