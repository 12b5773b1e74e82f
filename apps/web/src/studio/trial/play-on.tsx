import type { Schemas } from '@outflank/client';
import { Button, Group } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useMutation } from '@tanstack/react-query';
import { useStaff } from '../../session/staff';
import { SINGLE_PRESS } from '../../shell/single-press';
import { notifyFailure } from '../../shell/states';
import { ruleName } from '../examples/examples';
import { newSeed } from './trial-game';

interface Props {
  readonly game: Schemas['TrialGameDto'];
  /** The keys of the rules to wait for. */
  readonly rules: readonly string[];
  readonly isOver: boolean;
  readonly onMoves: (moves: readonly string[]) => void;
}

/** Buttons that have the server play on at random. */
export function PlayOn({ game, rules, isOver, onMoves }: Props) {
  const { client } = useStaff();
  const subject = rules.length === 1 ? ruleName(rules.join()) : 'a rule';
  const search = useMutation({
    mutationFn: (until: string[] | undefined) => client.trials.playOn({ ...game, until, choiceSeed: newSeed() }),
    onError: notifyFailure,
  });
  function find(until?: string[]): void {
    if (search.isPending) return;
    const message = until ? `In random games from here, ${subject} never acted.` : 'No game was finished in time.';
    // Given here and not above, so that the moves are added to the position that they were asked for.
    search.mutate(until, {
      onSuccess: ({ moves }) => (moves.length > 0 ? onMoves(moves) : void notifications.show({ message })),
    });
  }
  const look = { size: 'compact-sm', variant: 'default', fz: 'xs', flex: 'auto', disabled: isOver } as const;
  const isWaiting = (isUntil: boolean): boolean => search.isPending && (search.variables !== undefined) === isUntil;
  return (
    <Group gap={6} role="group" aria-label="Play on at random" {...SINGLE_PRESS}>
      {rules.length > 0 && (
        <Button {...look} aria-busy={isWaiting(true)} onClick={() => find([...rules])}>
          {isWaiting(true) ? 'Searching…' : `Play until ${subject} acts`}
        </Button>
      )}
      <Button {...look} aria-busy={isWaiting(false)} onClick={() => find()}>
        Play to the end
      </Button>
    </Group>
  );
}
