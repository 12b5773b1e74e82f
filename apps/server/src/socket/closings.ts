import { playerSuspended, unknownToken } from '@outflank/identity';
import { Refused } from '@outflank/rules';

/** Why the server closes a socket. */
export interface Closing {
  readonly code: number;
  /** At most 123 bytes. */
  readonly reason: string;
  /** For requests that arrive while the commands in flight are finishing. */
  readonly refusal: Refused;
  /** Whether the refusal is also sent unasked, as an error with no id. */
  readonly isAnnounced: boolean;
}

function reconnect(code: number, reason: string): Closing {
  return { code, reason, refusal: new Refused({ code: 'unavailable', detail: reason }), isAnnounced: false };
}

export const STOPPING = reconnect(1001, 'This node is stopping. Connect again.');
export const INTERRUPTED = reconnect(1012, 'A follow was interrupted. Connect again and resume it.');

export const TOKEN_ENDED: Record<'revoked' | 'suspended', Closing> = {
  revoked: { code: 4401, reason: 'The token was revoked.', refusal: unknownToken(), isAnnounced: true },
  suspended: { code: 4403, reason: 'The player was suspended.', refusal: playerSuspended(), isAnnounced: true },
};
