import type { OfferRequest } from '../api';
import { call } from '../api/client';
import { defaultClock } from '../setup/draft';
import { remembered } from '../shell/store';
import { awaitGame } from './inbox';

/** What the viewer last offered. Quick pairing shares the game, and whether it is rated. */
export const offerDraft = remembered('offer', {
  ...defaultClock,
  game: 'othello',
  options: {} as Record<string, string>,
  openingRule: '',
  rated: true,
  timed: true,
  order: 'dice',
});

export const makeOffer = (body: OfferRequest) => call('POST /offers', { body }).then(awaitGame);
