import type { Annotation, Tone } from './props';

const signs: Partial<Record<Tone, string>> = {
  right: 'M-9 1-3 7 9-6',
  wrong: 'M-7-7 7 7M7-7-7 7',
};

/** An annotation, drawn around the origin of a cell that is 100 units wide. */
export function Badge({ annotation: { tone, text } }: { annotation: Annotation }) {
  const sign = signs[tone];
  if (sign) {
    return (
      <g class={`badge badge-${tone}`} transform="translate(28 -28)">
        <circle r={19} />
        <path d={sign} />
      </g>
    );
  }
  if (tone === 'hint') {
    return (
      <g class="badge badge-hint">
        <circle r={38} />
        <path d="M0-22Q3-3 22 0 3 3 0 22-3 3-22 0-3-3 0-22Z" />
      </g>
    );
  }
  const length = text?.length ?? 0;
  // A tag, so that it is never taken for a piece; the best move's is the tallest.
  const [width, height] = !text ? [36, 36] : tone === 'best' ? [86, 80] : [86, 54];
  return (
    <g class={`badge badge-${tone}`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={13} />
      <text font-size={length <= 2 ? 38 : Math.min(34, 130 / length)}>{text}</text>
    </g>
  );
}
