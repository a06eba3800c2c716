import { LinkButton } from '../../components/Button';
import { address, matchPath } from '../../shell/router';
import { t } from '../../shell/words';
import { drillLink } from './links';

/** Shows on the board of a study, whether that is one's own or shared. */
export function DrillButton() {
  const id = matchPath('/studies/:id', address.value.pathname)?.id;
  return id ? (
    <LinkButton kind="quiet" icon="puzzle" href={drillLink(id)}>
      {t('drill.action')}
    </LinkButton>
  ) : null;
}
