import { LinkButton } from '../components/Button';
import { Page } from '../components/Page';
import { t } from './words';

/** A dead end, with the reason if one is known, and a way out. */
export function NotFound({ reason }: { reason?: string }) {
  return (
    <div class="dead-end">
      <Page title={t('web.missing.title')} lead={reason ?? t('web.missing.lead')}>
        <LinkButton kind="primary" href="/">
          {t('web.missing.home')}
        </LinkButton>
      </Page>
    </div>
  );
}
