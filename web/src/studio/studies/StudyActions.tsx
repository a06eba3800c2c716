import { useState } from 'preact/hooks';
import type { Scene } from '../../api';
import { me } from '../../club/me';
import { Button, LinkButton } from '../../components/Button';
import { CopyField } from '../../components/CopyField';
import { Switch } from '../../components/fields';
import { Notice } from '../../components/Notice';
import { useTask } from '../../components/useTask';
import { isStatic } from '../../mode';
import { localNote, SharingSwitch } from '../../shell/sharing';
import { site } from '../../shell/site';
import { useStore } from '../../shell/store';
import { t } from '../../shell/words';
import type { Heading } from '../address';
import type { Variations } from '../analysis/useTree';
import { specName } from '../names';
import { RenameDialog } from './NameDialog';
import { saveBoard, studyLink } from './saving';
import type { StudyFile } from './StudyFile';

/** The buttons that only one's own study has, among the board's tools. */
export function StudyActions({ study }: { study: StudyFile }) {
  const [renaming, setRenaming] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="edit" onClick={() => setRenaming(true)}>
        {t('studies.list.rename')}
      </Button>
      {renaming && (
        <RenameDialog
          name={study.state.value.name}
          onName={(name) => study.change({ name })}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}

/** The line under a study's name: the way back to the list, the game, and whether all is saved. */
export function StudyLead({ game, study }: { game: string; study?: StudyFile }) {
  const { isSaved, error } = study?.state.value ?? {};
  const state = isSaved ? 'studies.board.saved' : error ? 'studies.board.unsaved' : 'studies.board.saving';
  return (
    <>
      <a href="/studies">{t('studies.list.title')}</a> · {specName(game)}
      {study && ` · ${t(state)}`}
    </>
  );
}

/** The way from a board that is not saved to a study, where notes can be written. */
export function SaveAsStudy(props: { scene: Scene; variations: Variations; heading: Heading }) {
  const { busy, error, run } = useTask();
  const save = () => run(() => saveBoard(props.scene, props.variations, props.heading));
  return (
    <>
      <div class="controls">
        <Button kind="quiet" icon="edit" disabled={busy} onClick={save}>
          {t(props.variations.record?.name ? 'studies.board.save-copy' : 'studies.board.save')}
        </Button>
        <LinkButton kind="quiet" icon="rules" href="/studies">
          {t('studies.list.title')}
        </LinkButton>
      </div>
      {error && <Notice tone="error">{error}</Notice>}
    </>
  );
}

/** Lets others read a study by its link. The static site has no server for them to ask. */
export function StudyLink({ study }: { study: StudyFile }) {
  const { shared } = useStore(study.state);
  const { host, origin, can_share } = useStore(site);
  const { error, run } = useTask();
  if (isStatic) return null;
  if (!host && !me.value.member) return <p class="field-help">{t('studies.share.members')}</p>;
  const address = origin + studyLink(study.id);
  return (
    <div class="stack">
      <Switch
        label={t('studies.share.switch')}
        value={shared}
        onChange={(wanted) => run(() => study.change({ shared: wanted }))}
      />
      {error && <Notice tone="error">{error}</Notice>}
      {shared && can_share && <SharingSwitch />}
      {shared && (
        <CopyField
          label={t('studio.share.link')}
          help={can_share ? undefined : localNote(address)}
          text={address}
        />
      )}
    </div>
  );
}
