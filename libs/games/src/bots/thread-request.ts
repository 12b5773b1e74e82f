import { turnAllowanceMs, type SerializedGame } from '@outflank/bots';
import type { GameEvent, Playable, Rules } from '@outflank/rules';
import { playerIdsOf } from '../player-ids';
import type { MovePriority } from './bot-threads';

/** Only the fields that a thread reads, since copying them to it blocks this one. */
export const serialized = (rules: Rules, events: readonly GameEvent[]): SerializedGame => ({
  rules: rules.resolved,
  events: events.map(({ type, data }) => ({ type, data })),
});

export function priorityOf(at: Playable): MovePriority {
  const { seats, players, setup } = at.game;
  const people = playerIdsOf(seats.map((seat) => players[seat] ?? null));
  const hasHuman = people.length > 0;
  return { hasHuman, owners: hasHuman ? people : [setup.creator ?? ''], allowanceMs: turnAllowanceMs(at) };
}
