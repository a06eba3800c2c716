import { useCallback, useState } from 'preact/hooks';
import { getScene, type Info } from '../../api';
import { changeStudy, createStudy, deleteStudy, listStudies, restoreStudy } from '../../api/studies';
import { Button, IconButton } from '../../components/Button';
import { Icon } from '../../components/Icon';
import { Loading, Notice } from '../../components/Notice';
import { Page } from '../../components/Page';
import { offerUndo } from '../../components/UndoNotice';
import { useLoad } from '../../components/useLoad';
import { useTask } from '../../components/useTask';
import { isStatic } from '../../mode';
import { navigate } from '../../shell/router';
import { t, words } from '../../shell/words';
import { Safekeeping } from '../../site/Notices';
import { OpenDialog } from '../files/OpenDialog';
import { GameField } from '../GameField';
import { formatNumber, specName } from '../names';
import { drillLink } from '../training/links';
import { NameDialog, RenameDialog } from './NameDialog';
import { recordFrom, studyLink } from './saving';
import './studies.css';
import { saveAll } from './StudyFile';

/** The visitor's studies, the last changed first. */
export function StudiesView() {
  const {
    value: studies,
    error,
    reload,
  } = useLoad(useCallback((signal) => saveAll().then(() => listStudies(signal)), []));
  const [open, setOpen] = useState<'new' | 'file' | Info>();
  const close = () => setOpen(undefined);
  const deleting = useTask();
  const remove = async ({ id, name }: Info) => {
    await deleteStudy(id).finally(reload);
    offerUndo({
      text: t('studies.list.deleted', { Name: name }),
      undo: () => restoreStudy(id).finally(reload),
    });
    // The button that had the focus is gone.
    document.getElementById('main')?.focus({ preventScroll: true });
  };
  const problem = error ?? deleting.error;

  return (
    <Page
      title={t('studies.list.title')}
      lead={t('studies.list.lead')}
      actions={
        <>
          <Button icon="upload" onClick={() => setOpen('file')}>
            {t('studio.open.action')}
          </Button>
          <Button kind="primary" icon="edit" onClick={() => setOpen('new')}>
            {t('studies.list.new')}
          </Button>
        </>
      }
    >
      {problem ? <Notice tone="error">{problem}</Notice> : !studies && <Loading />}
      {studies?.length === 0 && (
        <div class="empty card stack">
          <Icon name="rules" />
          <h2>{t('studies.list.empty')}</h2>
          <p class="lead">{t('studies.list.about-empty')}</p>
        </div>
      )}
      {studies && studies.length > 0 && (
        <>
          <ul class="game-cards study-cards" aria-label={t('studies.list.title')}>
            {studies.map((study) => (
              <li key={study.id} class="card">
                <div>
                  <a href={studyLink(study.id)}>{study.name}</a>
                  <p class="muted">{particulars(study)}</p>
                </div>
                <div class="row">
                  <IconButton
                    icon="puzzle"
                    label={t('drill.action-of', { Name: study.name })}
                    onClick={() => navigate(drillLink(study.id))}
                  />
                  <IconButton
                    icon="edit"
                    label={t('studies.list.rename-one', { Name: study.name })}
                    onClick={() => setOpen(study)}
                  />
                  <IconButton
                    icon="trash"
                    label={t('studies.list.delete-one', { Name: study.name })}
                    disabled={deleting.busy}
                    onClick={() => deleting.run(() => remove(study))}
                  />
                </div>
              </li>
            ))}
          </ul>
          {isStatic && <Safekeeping />}
        </>
      )}
      {open === 'new' && <NewStudyDialog onClose={close} />}
      {open === 'file' && <OpenDialog given={[]} onClose={close} />}
      {typeof open === 'object' && (
        <RenameDialog
          name={open.name}
          onName={(name) => changeStudy(open.id, { name }).finally(reload)}
          onClose={close}
        />
      )}
    </Page>
  );
}

function particulars({ game, moves, updated, shared }: Info): string {
  return [
    specName(game),
    t('studies.list.moves', { Count: moves, Number: formatNumber(moves) }),
    new Date(updated).toLocaleDateString(words.value.language, { dateStyle: 'medium' }),
    shared && t('studies.list.shared'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function NewStudyDialog({ onClose }: { onClose: () => void }) {
  const [game, setGame] = useState('othello');
  const create = async (title: string) => {
    const { id } = await createStudy(recordFrom(await getScene({ game })), { title: title.trim() });
    navigate(studyLink(id));
  };
  return (
    <NameDialog
      title={t('studies.list.new')}
      action={t('studies.list.create')}
      onName={create}
      onClose={onClose}
    >
      <GameField value={game} onChange={setGame} />
    </NameDialog>
  );
}
