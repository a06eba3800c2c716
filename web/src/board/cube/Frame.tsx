import { trayReach, type Lens, type Point, type Seen } from './space';

const thickness = 0.07;
const steps = [0, 1, 2];

function corners(z: number, reach: number): Point[] {
  const [low, high] = [1 - reach, 1 + reach];
  return [
    [low, low, z],
    [high, low, z],
    [high, high, z],
    [low, high, z],
  ];
}

const outline = (points: Seen[]) => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}Z`;

/** One layer's sheet of glass, with a hollow for each cell. */
export function Tray({ lens, z }: { lens: Lens; z: number }) {
  const top = corners(z, trayReach).map((corner) => lens.seeOnTray(corner));
  const bottom = corners(z, trayReach).map((corner) => lens.seeOnTray(corner, thickness));
  // Seen from above, the edges that face the eye are those that run from left to right, or the other way in a mirror.
  const edges = top.flatMap((from, index) => {
    const next = (index + 1) % top.length;
    const edge = [from, top[next], bottom[next], bottom[index]].filter((corner) => corner !== undefined);
    return from.x < (top[next]?.x ?? 0) !== lens.isMirror ? [outline(edge)] : [];
  });
  return (
    <g>
      <path class="tray-edge" d={edges.join('')} />
      <path class="tray" d={outline(top)} />
      {steps.flatMap((y) =>
        steps.map((x) => (
          <Hollow key={x + 3 * y} lens={lens} point={[x, y, z]} kind="hollow" radius={0.25} />
        )),
      )}
    </g>
  );
}

/** A level circle on the tray beneath a point. */
export function Hollow({
  lens,
  point,
  kind,
  radius,
}: {
  lens: Lens;
  point: Point;
  kind: string;
  radius: number;
}) {
  const { x, y, scale } = lens.seeOnTray(point);
  return (
    <ellipse class={kind} cx={x} cy={y} rx={radius * scale} ry={radius * scale * (lens.flattening + 0.06)} />
  );
}

/** The brass rods that stand on a tray and carry the one above. They fade as the layers part. */
export function postsOn(lens: Lens, z: number) {
  return corners(z, trayReach - 0.1).map(([x, y], index) => {
    const [foot, head] = [lens.seeOnTray([x, y, z]), lens.seeOnTray([x, y, z - 1])];
    const rod = `M${foot.x} ${foot.y}L${head.x} ${head.y}`;
    return {
      nearness: lens.see([x, y, z]).nearness,
      drawing: (
        <g key={`post ${index}`} class="post" opacity={1 - 0.85 * lens.camera.spread}>
          <path d={rod} stroke-width={foot.scale * 0.04} />
          <path d={rod} stroke-width={foot.scale * 0.012} />
        </g>
      ),
    };
  });
}

/** The coordinates, on whichever edges face the eye. */
export function Axes({ lens }: { lens: Lens }) {
  const [low, high] = [-0.9, 2.9];
  const nearer = (one: Point, other: Point) => lens.see(one).nearness > lens.see(other).nearness;
  const frontY = nearer([1, low, 2], [1, high, 2]) ? low : high;
  const frontX = nearer([low, 1, 2], [high, 1, 2]) ? low : high;
  const labels = steps.flatMap((step) => {
    const tray = corners(step, trayReach).map((corner) => lens.seeOnTray(corner));
    const left = tray.reduce((one, other) => (other.x < one.x ? other : one));
    return [
      { ...lens.seeOnTray([step, frontY, 2], 0.16), text: `x${step}` },
      { ...lens.seeOnTray([frontX, step, 2], 0.16), text: `y${step}` },
      { ...left, x: left.x - 36, text: `z${step}` },
    ];
  });
  return (
    <g class="axes" style={{ '--size': '23px' }}>
      {labels.map(({ x, y, text }) => (
        <text key={text} x={x} y={y}>
          {text}
        </text>
      ))}
    </g>
  );
}
