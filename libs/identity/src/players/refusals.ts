import { Refused } from '@outflank/rules';

export const noSuchPlayer = (): Refused =>
  new Refused({ code: 'not-found', detail: 'No player has this id. Check it against the one you were given.' });

export const playerSuspended = (): Refused =>
  new Refused({ code: 'suspended', detail: 'An admin has suspended this player. Ask them to lift the suspension.' });

export const unknownToken = (): Refused =>
  new Refused({ code: 'unauthenticated', detail: 'This token is unknown, replaced or revoked. Send a current one.' });
