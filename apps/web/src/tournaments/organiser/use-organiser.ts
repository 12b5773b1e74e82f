import type { OutflankClient, Tournament } from '@outflank/client';
import { asPlayer, usePlayer } from '../../session/player';
import { useStaff } from '../../session/staff';
import { useShowAnswer } from '../use-tournament';

/** Sends one of the organiser's commands, and shows its answer. */
export type Organise = (command: (tournaments: OutflankClient['tournaments']) => Promise<Tournament>) => Promise<void>;

/** Null unless the viewer organises this tournament, or is an admin. */
export function useOrganiser({ organiser }: Tournament): Organise | null {
  const me = usePlayer();
  const staff = useStaff();
  const show = useShowAnswer();
  if (me?.id === organiser.id) return (command) => asPlayer(({ tournaments }) => command(tournaments)).then(show);
  return staff.role === 'admin' ? (command) => command(staff.client.tournaments).then(show) : null;
}
