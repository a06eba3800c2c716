/** The shading of each kind of piece, from its highlight to its rim. */
const shades: Record<string, [highlight: string, body: string, rim: string]> = {
  slate: ['#6a6866', '#23211f', '#0b0a09'],
  shell: ['#ffffff', '#f5f0e4', '#c6bda9'],
  ebony: ['#45423f', '#1f1d1b', '#121110'],
  ivory: ['#fffefa', '#f7f1e3', '#e4dbc6'],
  ruby: ['#ff9c85', '#d5372a', '#7c130f'],
  flint: ['#7b7d80', '#34363a', '#16171a'],
};

/** The gradients that all boards share. The page holds them once. */
export function Materials() {
  return (
    <svg class="materials" aria-hidden="true">
      {Object.entries(shades).map(([name, [highlight, body, rim]]) => (
        <radialGradient key={name} id={name} cx="0.36" cy="0.3" r="0.78">
          <stop offset="0" stop-color={highlight} />
          <stop offset="0.48" stop-color={body} />
          <stop offset="1" stop-color={rim} />
        </radialGradient>
      ))}
      <radialGradient id="shadow">
        <stop offset="0.68" stop-opacity="0.42" />
        <stop offset="1" stop-opacity="0" />
      </radialGradient>
    </svg>
  );
}
