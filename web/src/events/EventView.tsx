import { useState } from 'preact/hooks';
import type { Sheet } from '../api';
import { ClubPage } from '../club/ClubPage';
import { Button } from '../components/Button';
import { Choice } from '../components/fields';
import { Loading, Notice } from '../components/Notice';
import { useTask } from '../components/useTask';
import type { ViewProps } from '../shell/router';
import { site } from '../shell/site';
import { t } from '../shell/words';
import { Exports } from './Exports';
import { Management } from './Management';
import { Rounds } from './Rounds';
import { progressOf } from './sentences';
import { CrossTable, Standings } from './tables';
import { useSheet, type Change } from './useSheet';

const tabIds = {
  pairings: 'arbiter.pairings',
  standings: 'arbiter.standings',
  cross: 'arbiter.cross',
  manage: 'arbiter.manage',
};

type Tab = keyof typeof tabIds;

export function EventView({ params }: ViewProps) {
  const { sheet, error, change } = useSheet(params.id ?? '');
  if (!sheet) return error ? <ClubPage title={t('arbiter.events')} lead={error} /> : <Loading />;
  return (
    <LoadedEvent sheet={sheet} lost={error} change={site.value.host && !sheet.online ? change : undefined} />
  );
}

/** Without change, the event can only be looked at. */
function LoadedEvent({ sheet, lost, change }: { sheet: Sheet; lost?: string; change?: Change }) {
  const [tab, setTab] = useState<Tab>(sheet.finished ? 'standings' : 'pairings');
  const tabs = (Object.keys(tabIds) as Tab[]).filter((name) => change ?? name !== 'manage');
  const { error, run } = useTask();
  const problem = lost ?? error;
  const actions = (
    <>
      <Button icon="print" onClick={() => print()}>
        {t('arbiter.print')}
      </Button>
      <Exports sheet={sheet} run={run} />
    </>
  );
  return (
    <div class="event">
      <ClubPage title={sheet.name} lead={sheet.about} actions={actions}>
        <div class="event-tabs">
          <Choice
            label={t('arbiter.show')}
            value={tab}
            options={tabs.map((value) => ({ value, label: t(tabIds[value]) }))}
            onChange={setTab}
          />
        </div>
        {problem && <Notice tone="error">{problem}</Notice>}
        {tab === 'pairings' && <Rounds sheet={sheet} change={change} onFinish={() => setTab('standings')} />}
        {(tab === 'standings' || tab === 'cross') && (
          <section class="card stack">
            <div class="page-head">
              <h2>{t(tabIds[tab])}</h2>
              <p class="muted">{progressOf(sheet)}</p>
            </div>
            {tab === 'cross' ? <CrossTable sheet={sheet} /> : <Standings rows={sheet.standings} />}
          </section>
        )}
        {tab === 'manage' && change && <Management sheet={sheet} change={change} />}
      </ClubPage>
    </div>
  );
}
