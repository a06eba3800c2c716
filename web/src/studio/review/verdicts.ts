import type { Verdict } from '../../api';

/** How each verdict is marked, and the count of a summary that it belongs to. */
export const verdicts = {
  inaccuracy: {
    sign: '?!',
    tone: 'fair',
    count: 'inaccuracies',
    nameId: 'studio.review.inaccuracy',
    countId: 'studio.review.inaccuracies',
  },
  mistake: {
    sign: '?',
    tone: 'bad',
    count: 'mistakes',
    nameId: 'studio.review.mistake',
    countId: 'studio.review.mistakes',
  },
  blunder: {
    sign: '??',
    tone: 'bad',
    count: 'blunders',
    nameId: 'studio.review.blunder',
    countId: 'studio.review.blunders',
  },
} as const satisfies Record<Verdict, object>;
