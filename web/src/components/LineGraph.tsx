import './lineGraph.css';

interface GraphPoint {
  value: number;
  /** Shown where the pointer rests on the point. */
  title?: string;
}

interface Props {
  /** What the graph shows, for one who cannot see it. */
  label: string;
  points: GraphPoint[];
  /** The ends of the upright axis. */
  low: number;
  high: number;
  /** The dates of the first and the last point. */
  dates: string[];
}

/** A value through time. Points stand evenly apart, since people play many games on one evening and then none for a week. */
export function LineGraph({ label, points, low, high, dates }: Props) {
  // A single point is drawn as a level line.
  const drawn = points.length === 1 ? [...points, ...points] : points;
  const width = 100 / (drawn.length - 1);
  const curve = drawn.map(({ value }, index) => `${width * index},${(100 * (high - value)) / (high - low)}`);
  return (
    <div class="line-graph" role="img" aria-label={label}>
      <div class="line-graph-axis">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points={`0,100 ${curve.join(' ')} 100,100`} />
        <polyline points={curve.join(' ')} />
        {drawn.map(
          ({ title }, index) =>
            title && (
              <rect key={index} x={width * (index - 0.5)} width={width} height={100}>
                <title>{title}</title>
              </rect>
            ),
        )}
      </svg>
      <div class="line-graph-dates">
        {[...new Set(dates)].map((day) => (
          <span key={day}>{day}</span>
        ))}
      </div>
    </div>
  );
}
