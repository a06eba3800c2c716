import { useState } from 'preact/hooks';
import { importGames, type UploadRequest } from '../../api';
import { Notice } from '../../components/Notice';
import { t } from '../../shell/words';
import { ContentDialog, RemarkLists } from './ContentDialog';

type Report = Awaited<ReturnType<typeof importGames>>;

interface Props {
  given: Blob[];
  onImported: () => void;
  onClose: () => void;
}

export function ImportDialog({ given, onImported, onClose }: Props) {
  const [reports, setReports] = useState<Report[]>();
  const add = async (contents: Blob[], chosen: UploadRequest) => {
    const all: Report[] = [];
    for (const content of contents) {
      all.push(await importGames(content, chosen));
      onImported();
    }
    setReports(all);
  };
  const total = (count: 'added' | 'known') => reports?.reduce((sum, report) => sum + report[count], 0) ?? 0;
  return (
    <ContentDialog
      title={t('studio.import.title')}
      action={t('studio.import.action')}
      given={given}
      onContents={add}
      onClose={onClose}
    >
      {reports && (
        <>
          <Notice tone={total('added') > 0 ? 'good' : 'info'}>
            <p>{t('studio.import.added', { Count: total('added') })}</p>
            {total('known') > 0 && <p>{t('studio.import.known', { Count: total('known') })}</p>}
          </Notice>
          <RemarkLists remarks={reports} />
        </>
      )}
    </ContentDialog>
  );
}
