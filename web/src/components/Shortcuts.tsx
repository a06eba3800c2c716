import { t } from '../shell/words';

export type Shortcut = [keys: string[], meaningId: string];

export function Shortcuts({ shortcuts }: { shortcuts: Shortcut[] }) {
  return (
    <dl class="shortcuts">
      {shortcuts.map(([keys, meaningId]) => (
        <div key={meaningId}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{t(meaningId)}</dd>
        </div>
      ))}
    </dl>
  );
}
