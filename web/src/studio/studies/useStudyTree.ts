import { useEffect, useState } from 'preact/hooks';
import type { Note } from '../../api';
import { announce } from '../../components/Announcer';
import { closeUndo, offerUndo } from '../../components/UndoNotice';
import { useStore } from '../../shell/store';
import { t } from '../../shell/words';
import type { Parameters } from '../address';
import type { Annotated } from '../analysis/records';
import {
  keyOf,
  knownPart,
  pathsIn,
  placeIn,
  promoted,
  withNote,
  withoutLast,
  withPath,
  type Lines,
  type Path,
} from '../analysis/tree';
import type { Variations } from '../analysis/useTree';
import type { StudyFile } from './StudyFile';

/** The tree and the move on the board, at one time. */
interface Moment {
  lines: Lines;
  path: Path;
}

interface Step {
  before: Moment;
  after: Moment;
  /** What is typed into one comment without a break is undone together. */
  isTyping?: boolean;
}

const maxSteps = 200;

/** The variations of a stored study. The address holds only the way to the move on the board. */
export function useStudyTree(
  query: URLSearchParams,
  change: (changes: Parameters) => void,
  record: Annotated,
  study: StudyFile,
): Variations {
  const { lines } = useStore(study.state);
  const path = knownPart(lines.tree, pathsIn(query.get('moves') ?? '').at(-1) ?? []);
  const [{ done, undone }] = useState({ done: new Array<Step>(), undone: new Array<Step>() });
  useEffect(() => {
    // Another tab may have been at work. If the server is away, the next save will tell.
    const refresh = () => void study.flush().catch(() => undefined);
    addEventListener('focus', refresh);
    return () => {
      removeEventListener('focus', refresh);
      study.close();
    };
  }, [study]);

  const show = (shown: Path) => change({ moves: keyOf(shown) });
  const edit = (next: Lines, shown: Path, isTyping = false) => {
    const now = study.state.value.lines;
    const last = done.at(-1);
    const after = { lines: next, path: shown };
    if (isTyping && last?.isTyping && last.after.lines === now && keyOf(last.after.path) === keyOf(shown))
      last.after = after;
    else if (done.push({ before: { lines: now, path }, after, isTyping }) > maxSteps) done.shift();
    undone.length = 0;
    closeUndo();
    study.set(next);
    if (shown !== path) show(shown);
  };
  const travel = async (from: Step[], to: Step[], told: string) => {
    const step = from.pop();
    if (!step) return;
    try {
      await study.redo(step.after.lines, step.before.lines);
    } catch (error) {
      from.push(step);
      throw error;
    }
    to.push({ before: step.after, after: step.before });
    closeUndo();
    show(step.before.path);
    announce(told);
  };
  const undo = () => travel(done, undone, t('studies.board.undone'));
  const redo = () => travel(undone, done, t('studies.board.redone'));
  const editTree = (tree: Lines['tree'], shown: Path, text: string) => {
    edit({ ...lines, tree }, shown);
    offerUndo({ text, undo });
  };

  return {
    ...placeIn(lines, path),
    record: { ...record, note: lines.note },
    study,
    goTo: (target) => {
      const tree = withPath(lines.tree, target);
      if (tree === lines.tree) show(target);
      else edit({ ...lines, tree }, target);
    },
    // A stored move is in written form already.
    rewrite: (_, shown) => show(shown),
    promote: () => editTree(promoted(lines.tree, path), path, t('studio.analysis.promoted')),
    remove: () => editTree(withoutLast(lines.tree, path), path.slice(0, -1), t('studio.analysis.removed')),
    annotate: (note: Note, isTyping?: boolean) => edit(withNote(lines, path, note), path, isTyping),
    undo: done.length > 0 ? undo : undefined,
    redo: undone.length > 0 ? redo : undefined,
  };
}
