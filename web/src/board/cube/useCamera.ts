import { useRef, useState } from 'preact/hooks';
import { remembered } from '../../shell/store';
import { isMirrored, orientation } from '../orientation';
import { between, useProgress } from './motion';
import { packedCamera, spreadCamera, type Camera } from './space';

const preference = remembered('cube', { spread: false });
const home = () => (preference.value.spread ? spreadCamera : packedCamera);

/** A press that wanders less than this many pixels is a click. */
const dragThreshold = 6;
const degreesPerPixel = 0.4;

const keyTurns: Record<string, [yaw: number, pitch: number]> = {
  ArrowLeft: [15, 0],
  ArrowRight: [-15, 0],
  ArrowUp: [0, -8],
  ArrowDown: [0, 8],
};

function turned(camera: Camera, yaw: number, pitch: number): Camera {
  // In a mirror the cube must turn the other way to follow the hand.
  const way = isMirrored(orientation.value) ? -1 : 1;
  return { ...camera, yaw: camera.yaw + way * yaw, pitch: Math.min(Math.max(camera.pitch + pitch, 6), 70) };
}

/** The viewer's side of the cube, with the handlers that change it. */
export function useCamera() {
  const [flight, setFlight] = useState<{ from?: Camera; to: Camera }>({ to: home() });
  const { from = flight.to, to } = flight;
  const progress = useProgress(flight.from && flight, 420);
  const camera: Camera = {
    yaw: between(from.yaw, to.yaw, progress),
    pitch: between(from.pitch, to.pitch, progress),
    spread: between(from.spread, to.spread, progress),
  };
  const glide = (target: Camera) => setFlight({ from: camera, to: target });
  const press = useRef<{ x: number; y: number; camera: Camera }>(undefined);

  const handlers = {
    onPointerDown: (event: PointerEvent) => {
      press.current = { x: event.clientX, y: event.clientY, camera: to };
    },
    onPointerMove: (event: PointerEvent & { currentTarget: Element }) => {
      if (!press.current || event.buttons !== 1) return;
      const [across, down] = [event.clientX - press.current.x, event.clientY - press.current.y];
      const stage = event.currentTarget;
      if (!stage.hasPointerCapture(event.pointerId) && Math.hypot(across, down) < dragThreshold) return;
      // With the pointer captured, the click that ends the drag reaches no cell.
      stage.setPointerCapture(event.pointerId);
      setFlight({ to: turned(press.current.camera, -across * degreesPerPixel, down * degreesPerPixel) });
    },
    onPointerUp: () => (press.current = undefined),
  };

  return {
    camera,
    handlers,
    isSpread: to.spread === 1,
    turn: (yaw: number) => glide(turned(to, yaw, 0)),
    /** Turns the cube if the key is an arrow, and tells whether it was. */
    turnByKey: (key: string) => {
      const turn = keyTurns[key];
      if (turn) glide(turned(to, ...turn));
      return turn !== undefined;
    },
    toggleSpread: () => {
      preference.set({ spread: to.spread === 0 });
      glide({ ...home(), yaw: home().yaw + 90 * Math.round((to.yaw - packedCamera.yaw) / 90) });
    },
    reset: () => glide({ ...home(), yaw: home().yaw + 360 * Math.round(to.yaw / 360) }),
  };
}
