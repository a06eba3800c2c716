import { useEffect, useRef } from 'preact/hooks';
import { Materials } from '../board/Materials';
import { Suspension } from '../club/Identity';
import { me } from '../club/me';
import { clubRoutes } from '../club/routes';
import { Announcer } from '../components/Announcer';
import { UndoNotice } from '../components/UndoNotice';
import { GameView } from '../game/GameView';
import { Home } from '../home/Home';
import { isStatic } from '../mode';
import { SetupView } from '../setup/SetupView';
import { SiteNotice } from '../site/Notices';
import { OpenAnywhere } from '../studio/files/OpenAnywhere';
import { studioRoutes } from '../studio/routes';
import { tournamentRoutes } from '../tournaments/routes';
import { Header } from './Header';
import { NotFound } from './NotFound';
import { address, matchPath, type Route } from './router';
import { SharingEnded } from './sharing';
import { useStore } from './store';
import { words } from './words';

const routes: Route[] = [
  { pattern: '/', view: Home },
  { pattern: '/new', view: SetupView },
  { pattern: '/game/:id', view: GameView },
  ...(isStatic ? [] : tournamentRoutes),
  ...studioRoutes,
  ...(isStatic ? [] : clubRoutes),
];

export function App() {
  const url = useStore(address);
  const { language } = useStore(words);
  const { member } = useStore(me);
  const main = useRef<HTMLElement>(null);

  // A new view takes the focus, as a newly loaded page would.
  const shownPath = useRef(url.pathname);
  useEffect(() => {
    const focusIsInView = main.current?.contains(document.activeElement);
    if (shownPath.current !== url.pathname && !focusIsInView) main.current?.focus({ preventScroll: true });
    shownPath.current = url.pathname;
  }, [url.pathname]);

  return (
    <>
      <Header path={url.pathname} />
      <SharingEnded />
      <Suspension />
      <main ref={main} id="main" tabIndex={-1}>
        {isStatic && <SiteNotice />}
        {/* A view holds what the server told one reader, so another language or member starts it afresh. */}
        <CurrentView key={`${language} ${member?.name ?? ''} ${url.pathname}`} url={url} />
        <UndoNotice key={url.pathname} />
      </main>
      <OpenAnywhere path={url.pathname} />
      <Announcer />
      <Materials />
    </>
  );
}

function CurrentView({ url }: { url: URL }) {
  for (const { pattern, view: View } of routes) {
    const params = matchPath(pattern, url.pathname);
    if (params) return <View params={params} query={url.searchParams} />;
  }
  return <NotFound />;
}
