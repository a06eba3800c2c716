import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { deepenTree, getTreeValues, type Scene, type TreeValues } from '../../api';
import { announce } from '../../components/Announcer';
import { errorText } from '../../components/Notice';
import { useSteady } from '../../components/useSteady';
import { remembered, useStore } from '../../shell/store';
import { t } from '../../shell/words';
import { firstFitting, outline } from './outline';
import type { Branch, Path } from './tree';

/** The board that this tab is deepening, and from which place in its tree. It outlasts a reload. */
const job = remembered<{ board?: string; root: Path }>('deepening', { root: [] }, 'sessionStorage');

/** Values are not asked for at positions that are only stepped through. */
const settling = 600;

/**
 * The backed-up values of a tree, and the work of deepening it. They are asked for again whenever
 * `news` changes. The server remembers all that is done, so going on is no different from starting.
 */
export function useDeepening(origin: Scene, tree: Branch[], path: Path, news: string) {
  const board = `${origin.game} ${origin.start}`;
  const current = useStore(job);
  const [stopped, setStopped] = useState<{ error?: string }>();
  const running = current.board === board && !stopped;
  const wanted = useSteady(running ? current.root : path);
  const root = useSteady(useMemo(() => firstFitting(tree, wanted) ?? null, [tree, wanted]));
  const asked = useMemo(() => {
    if (!root) return undefined;
    const { branches, keys } = outline(tree, root);
    return { keys, request: { game: origin.game, position: origin.start, moves: root, branches } };
  }, [origin, tree, root]);
  const latest = useRef(asked);
  latest.current = asked;

  const [known, setKnown] = useState<TreeValues & { keys: string[] }>();
  useEffect(() => () => job.set({ root: [] }), []);

  useEffect(() => {
    if (running || !asked?.keys.length) return undefined;
    const controller = new AbortController();
    const ask = () =>
      getTreeValues(asked.request, controller.signal).then(
        (answer) => setKnown({ ...answer, keys: asked.keys }),
        // The live search gives the reason for a refusal.
        () => !controller.signal.aborted && setKnown(undefined),
      );
    const timer = setTimeout(() => void ask(), settling);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [running, asked, news]);

  // An edit does not interrupt a search: the next request takes it in.
  useEffect(() => {
    if (!running) return undefined;
    const controller = new AbortController();
    const work = async () => {
      for (let sent = latest.current; sent; sent = latest.current) {
        const answer = await deepenTree(sent.request, controller.signal);
        setKnown({ ...answer, keys: sent.keys });
        if (!answer.progress.finished || sent !== latest.current) continue;
        announce(t('deepen.finished'));
        break;
      }
      job.set({ root: [] });
    };
    // A reload fails the request too, so a failure leaves the job in place.
    work().catch((error: unknown) => !controller.signal.aborted && setStopped({ error: errorText(error) }));
    return () => controller.abort();
  }, [running]);

  return {
    root,
    known,
    running,
    stopped,
    start: () => {
      setStopped(undefined);
      if (root) job.set({ board, root });
    },
    stop: () => {
      job.set({ root: [] });
      setStopped({});
    },
  };
}
