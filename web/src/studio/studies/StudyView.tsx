import { useCallback } from 'preact/hooks';
import { getScene, type Scene } from '../../api';
import { getStudy } from '../../api/studies';
import { useLoad } from '../../components/useLoad';
import type { ViewProps } from '../../shell/router';
import { useQuery } from '../address';
import { AnalysisBoard, Unsaved } from '../analysis/AnalysisView';
import { annotatedOf, type Annotated } from '../analysis/records';
import { Pending } from '../Pending';
import { saveAll, StudyFile } from './StudyFile';
import { useStudyTree } from './useStudyTree';

async function load(id: string, signal: AbortSignal) {
  await saveAll();
  const stored = await getStudy(id, signal);
  if (!stored.record) throw new Error('the study came without its tree');
  const record = { ...annotatedOf(stored.record), name: stored.name };
  const origin = await getScene({ game: stored.record.game, position: stored.record.start }, signal);
  return { origin, record, study: stored.own ? new StudyFile(stored, record) : undefined };
}

/** The analysis board over a stored study. In someone else's, moves can be tried but are not saved. */
export function StudyView({ params: { id = '' }, query }: ViewProps) {
  const { value, error } = useLoad(useCallback((signal) => load(id, signal), [id]));
  if (!value) return <Pending error={error} />;
  const { study, ...rest } = value;
  return study ? <Own {...rest} study={study} written={query} /> : <Unsaved {...rest} written={query} />;
}

function Own(props: { origin: Scene; record: Annotated; study: StudyFile; written: URLSearchParams }) {
  const [query, change] = useQuery(props.written);
  const variations = useStudyTree(query, change, props.record, props.study);
  return <AnalysisBoard origin={props.origin} variations={variations} query={query} />;
}
