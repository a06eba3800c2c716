import './styles/index.css';

import { render } from 'preact';
import { App } from './shell/App';
import { followLinks } from './shell/router';
import { applySettings, settings } from './shell/settings';
import { loadWords } from './shell/words';

applySettings();
followLinks();

let language = settings.value.language;
await loadWords(language);
settings.watch((chosen) => {
  if (chosen.language !== language) void loadWords((language = chosen.language));
});

render(<App />, document.body);
