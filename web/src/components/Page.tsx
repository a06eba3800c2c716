import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { OrientButtons } from '../board/OrientButtons';
import { awaiting } from '../shell/site';
import { useStore } from '../shell/store';
import { t } from '../shell/words';
import { Prose } from './Prose';

export function useTitle(title: string): void {
  const count = useStore(awaiting);
  useEffect(() => {
    document.title = (count > 0 ? `(${count}) ` : '') + t('web.title', { View: title });
  }, [title, count]);
}

interface PageProps {
  title: string;
  /** A line under the title. */
  lead?: string;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A view that reads from the top down, under a heading. */
export function Page({ title, lead, actions, children }: PageProps) {
  useTitle(title);
  return (
    <div class="page">
      <div class="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p class="lead">{lead}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

interface BoardPageProps extends Omit<PageProps, 'lead'> {
  lead?: ComponentChildren;
  /** The browser tab's title, where it says more than the heading. */
  tabTitle?: string;
  board: ComponentChildren;
}

/** A view with a board as large as the window allows, and a column beside it; on a phone, beneath it. */
export function BoardPage({ title, tabTitle, lead, actions, board, children }: BoardPageProps) {
  useTitle(tabTitle ?? title);
  return (
    <div class="board-page">
      <div class="board-page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p class="muted">{typeof lead === 'string' ? <Prose text={lead} /> : lead}</p>}
        </div>
        <div class="row">
          <OrientButtons />
          {actions}
        </div>
      </div>
      <div class="board-page-board">{board}</div>
      <div class="board-page-side">{children}</div>
    </div>
  );
}
