// All that the static site does beyond the hosted page.
import { options } from 'preact';
import { registerSW } from 'virtual:pwa-register';
import { setFetch } from '../api/http';
import { hrefOf } from '../shell/router';
import { fetchLocally } from './fetch';
import { conditions, report, type Conditions } from './state';

setFetch(fetchLocally);

// Views write their links as paths. In a new tab too, these must lead to this page.
const earlier = options.vnode?.bind(options);
options.vnode = (node) => {
  const props = node.props as { href?: string };
  if (node.type === 'a' && props.href?.startsWith('/')) props.href = hrefOf(props.href);
  earlier?.(node);
};

function once(condition: keyof Conditions, act: () => void): void {
  const stop = conditions.watch((now) => {
    if (!now[condition]) return;
    stop();
    act();
  });
}

// The copy for offline use comes second, so as not to slow the first game's download.
once('ready', () => {
  const update = registerSW({
    immediate: true,
    onNeedRefresh() {
      // Every tab follows, since the old version's files are then gone. registerSW alone would miss the tab of a first visit.
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      report({ update: () => void update() });
    },
  });
});

// Some browsers ask the person, who should by then have something to keep. Only a secure page can ask.
if (isSecureContext) {
  void navigator.storage.persisted().then((persistent) => report({ persistent }));
  once('stored', () => void navigator.storage.persist().then((persistent) => report({ persistent })));
}
