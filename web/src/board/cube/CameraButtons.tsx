import { IconButton } from '../../components/Button';
import { t } from '../../shell/words';
import type { useCamera } from './useCamera';

export function CameraButtons({ view }: { view: ReturnType<typeof useCamera> }) {
  return (
    <div class="cube-tools" role="group" aria-label={t('web.cube.view')}>
      <IconButton icon="cube" label={t('web.cube.reset')} onClick={view.reset} />
      <IconButton
        icon="layers"
        label={t('web.cube.spread')}
        aria-pressed={view.isSpread}
        onClick={view.toggleSpread}
      />
      <IconButton icon="turnLeft" label={t('web.cube.turn-left')} onClick={() => view.turn(90)} />
      <IconButton icon="turnRight" label={t('web.cube.turn-right')} onClick={() => view.turn(-90)} />
    </div>
  );
}
