import type { ComponentType } from 'preact';
import { isStatic } from '../mode';
import { Store } from './store';

export interface ViewProps {
  /** The parts of the path that the route's pattern names. */
  params: Record<string, string>;
  query: URLSearchParams;
}

export interface Route {
  /** Such as "/game/:id". */
  pattern: string;
  view: ComponentType<ViewProps>;
}

/** A file server knows only the static site's one page, so there a view's path follows a "#". */
export function hrefOf(path: string): string {
  return isStatic ? `#${path}` : path;
}

function viewAt({ href, hash }: Location | HTMLAnchorElement): URL {
  return new URL(isStatic ? `${location.origin}/${hash.replace(/^#\/?/, '')}` : href);
}

/** The present view's. Views read this, and never `location`. */
export const address = new Store(viewAt(location));

/** An address that the present view has yet to write. Back must find it, however soon the view is left. */
export const unwritten = new Store<string | undefined>(undefined);

/** Shows another view. With replace, Back skips the present one. */
export function navigate(to: string, { replace = false } = {}): void {
  const samePath = new URL(to, address.value).pathname === address.value.pathname;
  if (!replace && unwritten.value) history.replaceState(null, '', hrefOf(unwritten.value));
  history[replace ? 'replaceState' : 'pushState'](null, '', hrefOf(to));
  address.set(viewAt(location));
  if (!samePath) scrollTo(0, 0);
}

/** Makes Back, Forward and every plain link within the page change the view without a load. */
export function followLinks(): void {
  addEventListener('popstate', () => address.set(viewAt(location)));
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (!link || event.defaultPrevented || hasModifier(event) || !leadsToView(link)) return;
    event.preventDefault();
    const { pathname, search } = viewAt(link);
    navigate(pathname + search, { replace: link.href === location.href });
  });
}

function hasModifier(event: MouseEvent): boolean {
  return event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
}

function leadsToView(link: HTMLAnchorElement): boolean {
  const special = link.target || viewAt(link).hash || link.hasAttribute('download');
  return !special && link.origin === location.origin && !link.pathname.startsWith('/api/');
}

/** The named parts of the path, or null if it does not fit the pattern. */
export function matchPath(pattern: string, path: string): Record<string, string> | null {
  const wanted = pattern.split('/').filter(Boolean);
  const given = path.split('/').filter(Boolean);
  if (wanted.length !== given.length) return null;
  const params: Record<string, string> = {};
  for (const [index, part] of wanted.entries()) {
    const value = decodePart(given[index] ?? '');
    if (part.startsWith(':')) params[part.slice(1)] = value;
    else if (part !== value) return null;
  }
  return params;
}

function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
