import type { OfferRequest } from '../api';
import { call } from '../api/client';
import { defaultClock, type ClockDraft } from '../setup/draft';
import { remembered } from '../shell/store';
import { awaitGame } from './inbox';

interface OfferDraft extends ClockDraft {
  game: string;
  options: Record<string, string>;
  openingRule: string;
  rated: boolean;
  timed: boolean;
  order: string;
}

/** What the viewer last offered. Quick pairing shares the game, and whether it is rated. */
export const offerDraft = remembered<OfferDraft>('offer', {
  ...defaultClock,
  game: 'othello',
  options: {},
  openingRule: '',
  rated: true,
  timed: true,
  order: 'dice',
});

export const makeOffer = (body: OfferRequest) => call('POST /offers', { body }).then(awaitGame);
