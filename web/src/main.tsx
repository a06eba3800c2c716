import './styles/index.css';

import { render } from 'preact';
import { getSite, getWords, setLanguage } from './api';
import { tryLoadingMe } from './club/me';
import { App } from './shell/App';
import { guardDoubleClicks } from './shell/doubleClick';
import { followLinks } from './shell/router';
import { applySettings, settings } from './shell/settings';
import { reconnections, site } from './shell/site';
import { areas, words } from './shell/words';

/** Loads what depends on the language. Without sentences nothing can be said of a failure, so it tries again. */
async function speak(language: string): Promise<void> {
  while (language === settings.value.language) {
    try {
      setLanguage(language);
      const offered = await getSite();
      const [sentences] = await Promise.all([getWords(areas), tryLoadingMe()]);
      if (language !== settings.value.language) return;
      document.documentElement.lang = sentences.language;
      site.set(offered);
      words.set(sentences);
      render(<App />, document.body);
      return;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

applySettings();
followLinks();
guardDoubleClicks();

// A server that has restarted may no longer be shared.
reconnections.watch((count) => {
  if (count > 0) void speak(settings.value.language);
});

// Another tab may have signed in or out.
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) void tryLoadingMe();
});

let spoken: string | undefined;
settings.watch(({ language }) => {
  if (language !== spoken) void speak(language);
  spoken = language;
});
