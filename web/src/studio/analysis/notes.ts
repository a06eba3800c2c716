import type { Label, Note } from '../../api';

/** The glyphs that can be chosen, by their numbers in PGN. A move has one of the first six at most. */
export const glyphs = [
  { glyph: 3, sign: '!!', nameId: 'studies.note.brilliant' },
  { glyph: 1, sign: '!', nameId: 'studies.note.good' },
  { glyph: 5, sign: '!?', nameId: 'studies.note.interesting' },
  { glyph: 6, sign: '?!', nameId: 'studies.note.dubious' },
  { glyph: 2, sign: '?', nameId: 'studies.note.bad' },
  { glyph: 4, sign: '??', nameId: 'studies.note.blunder' },
  { glyph: 201, sign: '★', nameId: 'studies.note.starred' },
];

const isJudgement = (glyph: number) => glyph <= 6;

/** The marks on a move, such as "!?". */
export function glyphsOf(note?: Note): string {
  return (note?.glyphs ?? [])
    .map((glyph) => glyphs.find((known) => known.glyph === glyph)?.sign ?? `$${glyph}`)
    .join(' ');
}

export function toggleGlyph(note: Note, glyph: number): Note {
  const { glyphs: had = [] } = note;
  const others = had.filter((other) => other !== glyph && !(isJudgement(other) && isJudgement(glyph)));
  return { ...note, glyphs: had.includes(glyph) ? others : [...others, glyph] };
}

/** The first two count on from their sign. The shapes are those of SGF. */
export const labelTools = [
  { sign: 'A', nameId: 'studies.note.letters' },
  { sign: '1', nameId: 'studies.note.numbers' },
  { sign: '△', nameId: 'studies.note.triangle' },
  { sign: '□', nameId: 'studies.note.square' },
  { sign: '○', nameId: 'studies.note.circle' },
  { sign: '×', nameId: 'studies.note.cross' },
];

function nextText(tool: string, labels: Label[]): string {
  if (tool !== 'A' && tool !== '1') return tool;
  for (let count = 0; ; count++) {
    const text =
      tool === '1' ? String(count + 1) : String.fromCharCode(65 + (count % 26)).repeat(count / 26 + 1);
    if (!labels.some((label) => label.text === text)) return text;
  }
}

/** Clears a cell that has a label, and gives any other the tool's next. */
export function toggleLabel(note: Note, cell: string, tool: string): Note {
  const { labels = [] } = note;
  const others = labels.filter((label) => label.cell !== cell);
  return {
    ...note,
    labels: others.length < labels.length ? others : [...labels, { cell, text: nextText(tool, labels) }],
  };
}
