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
  return (
    <g class={`badge badge-${tone}`}>
      {tone === 'best' ? (
        <rect x={-41} y={-41} width={82} height={82} rx={20} />
      ) : (
        <circle r={text ? 40 : 20} />
      )}
      <text font-size={length <= 2 ? 40 : Math.min(34, 122 / length)}>{text}</text>
    </g>
  );
}
