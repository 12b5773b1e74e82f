import { Text } from '@mantine/core';
import type { GameState, Schemas } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { useRematch } from './use-rematch';

const NAMES = new Intl.ListFormat('en');

/** Any other refusal names a module or a bot, for an admin. */
const describeRefusal = ({ code, detail }: Schemas['RematchRefusalDto']): string =>
  code === 'rematch-not-allowed' || code === 'variant-retired'
    ? detail
    : 'The server lacks one of this game’s rules or bots, so there can be no rematch.';

function describeOffer({ seats }: GameState): string {
  const people = new Map(Object.values(seats).flatMap((holder) => (holder?.name ? [[holder.id, holder.name]] : [])));
  const names = [...people.values()].map((name) => isolated(name));
  return `${NAMES.format(names)} ${names.length === 1 ? 'wants' : 'want'} a rematch.`;
}

/** Says who wants a rematch, or why there can be none. */
export function RematchNote({ gameId }: { gameId: string }) {
  const { rematch, refusal, hasAccepted } = useRematch(gameId);
  const note = refusal ? describeRefusal(refusal) : rematch && !hasAccepted && describeOffer(rematch);
  return (
    <Text
      size="sm"
      c={refusal ? 'dimmed' : undefined}
      mt={note ? 6 : 0}
      aria-live="polite"
      style={{ overflowWrap: 'anywhere' }}
    >
      {note}
    </Text>
  );
}
