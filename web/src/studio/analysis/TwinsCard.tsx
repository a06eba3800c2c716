import { moveName } from '../../board/names';
import { t } from '../../shell/words';
import { keyOf, knownPart } from './tree';
import type { Variations } from './useTree';
import type { TwinLine, Twins } from './useTwins';

const maxListed = 4;

/** The other lines that reach the position on the board. */
export function TwinsCard({
  twins,
  variations: { tree, path, goTo },
}: {
  twins: Twins;
  variations: Variations;
}) {
  const group = twins.get(keyOf(path)) ?? [];
  const own = group.find((twin) => keyOf(twin.path) === keyOf(path));
  const others = group.filter(
    (twin) => twin !== own && knownPart(tree, twin.path).length === twin.path.length,
  );
  if (others.length === 0) return null;
  const list = (heading: string, lines: TwinLine[]) =>
    lines.length > 0 && (
      <>
        <p class="muted">{heading}</p>
        {lines.slice(0, maxListed).map((twin) => (
          <button key={keyOf(twin.path)} type="button" onClick={() => goTo(twin.path)}>
            {twin.path.map(moveName).join(' ') || t('studies.twins.start')}
          </button>
        ))}
        {lines.length > maxListed && (
          <p class="muted">{t('studies.twins.more', { Count: lines.length - maxListed })}</p>
        )}
      </>
    );
  return (
    <section class="card twins" aria-label={t('studies.twins.title')}>
      {list(
        t('studies.twins.same'),
        others.filter(({ copy }) => copy === own?.copy),
      )}
      {list(
        t('studies.twins.turned'),
        others.filter(({ copy }) => copy !== own?.copy),
      )}
    </section>
  );
}
