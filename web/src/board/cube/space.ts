/** A point in the cube's own coordinates, where cells stand at 0, 1 and 2 on each axis. */
export type Point = readonly [x: number, y: number, z: number];

export interface Camera {
  /** Degrees around the upright axis. */
  yaw: number;
  /** Degrees above the horizon. */
  pitch: number;
  /** From 0, a cube, to 1, layers drawn apart. */
  spread: number;
}

/** A point of the picture, which is pictureSize units square. */
export interface Seen {
  x: number;
  y: number;
  /** The length there of one step between cells. */
  scale: number;
  /** Greater is closer to the eye. */
  nearness: number;
}

export const pictureSize = 1000;
export const packedCamera: Camera = { yaw: 22, pitch: 20, spread: 0 };
export const spreadCamera: Camera = { yaw: 12, pitch: 36, spread: 1 };

/** In steps between cells. */
export const marbleRadius = 0.275;
export const trayReach = 1.52;
const trayDrop = 0.22;
const eyeDistance = 34;

const headings: Record<string, Point> = {
  R: [1, 0, 0],
  L: [-1, 0, 0],
  B: [0, 1, 0],
  F: [0, -1, 0],
  D: [0, 0, 1],
  U: [0, 0, -1],
};

export function pointOf(cell: number): Point {
  return [cell % 3, Math.floor(cell / 3) % 3, Math.floor(cell / 9)];
}

/** The point that lies so many steps on in a direction. */
export function moved([x, y, z]: Point, direction: string | undefined, steps: number): Point {
  const [right, back, down] = headings[direction ?? ''] ?? [0, 0, 0];
  return [x + right * steps, y + back * steps, z + down * steps];
}

const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** A camera's view of the cube, sized so that all of it shows from any side. */
export class Lens {
  readonly layerGap: number;
  /** How much a level circle is flattened. */
  readonly flattening: number;
  private readonly zoom: number;

  constructor(
    readonly camera: Camera,
    readonly isMirror = false,
  ) {
    this.layerGap = 1.46 + 1.05 * camera.spread;
    this.flattening = Math.sin(radians(camera.pitch));
    const halfHeight = this.layerGap * Math.cos(radians(camera.pitch)) + 2 * this.flattening + 0.66;
    this.zoom = pictureSize / 2 / Math.max(halfHeight, 2.55);
  }

  see([x, y, z]: Point, drop = 0): Seen {
    const [yaw, pitch] = [radians(this.camera.yaw), radians(this.camera.pitch)];
    const across = (x - 1) * Math.cos(yaw) + (y - 1) * Math.sin(yaw);
    const away = (y - 1) * Math.cos(yaw) - (x - 1) * Math.sin(yaw);
    const height = (1 - z) * this.layerGap - drop + trayDrop;
    const nearness = height * Math.sin(pitch) - away * Math.cos(pitch);
    const scale = (this.zoom * eyeDistance) / (eyeDistance - nearness);
    const up = height * Math.cos(pitch) + away * Math.sin(pitch);
    return {
      x: pictureSize / 2 + (this.isMirror ? -across : across) * scale,
      y: pictureSize * 0.52 - up * scale,
      scale,
      nearness,
    };
  }

  /** The spot on the tray beneath a point. */
  seeOnTray(point: Point, depth = 0): Seen {
    return this.see(point, trayDrop + depth);
  }
}

/** The cells as they lie on the screen after so many quarter turns: top layer first, far row first. */
export function rowsAsSeen(quarterTurns: number): number[][] {
  const cellAt = (across: number, away: number, z: number) => {
    let [x, y] = [across, away];
    for (let turn = 0; turn < ((quarterTurns % 4) + 4) % 4; turn++) [x, y] = [2 - y, x];
    return x + 3 * y + 9 * z;
  };
  return [0, 1, 2].flatMap((z) =>
    [2, 1, 0].map((away) => [0, 1, 2].map((across) => cellAt(across, away, z))),
  );
}
