import { ActionIcon, Button } from '@mantine/core';
import type { Tournament, TournamentGame } from '@outflank/client';
import { UserMinus } from 'lucide-react';
import { useFocusReturn } from '@mantine/hooks';
import { useState } from 'react';
import { Confirm } from '../../shell/confirm';
import { nameIn } from '../roster';
import { describePair, describeWithdrawal } from '../words';
import { ResultDialog } from './result-dialog';
import type { Organise } from './use-organiser';

interface Props {
  readonly tournament: Tournament;
  readonly organise: Organise;
}

export function ResultButton({ game, ...props }: Props & { game: TournamentGame }) {
  const [isAsking, setAsking] = useState(false);
  useFocusReturn({ opened: isAsking });
  const action = game.result ? 'Correct' : game.status === 'waiting' ? 'Forfeit' : 'Decide';
  return (
    <>
      <Button
        variant="default"
        size="compact-xs"
        h={26}
        flex="none"
        aria-label={`${action}: ${describePair(props.tournament, game)}`}
        onClick={() => setAsking(true)}
      >
        {action}
      </Button>
      {isAsking && <ResultDialog game={game} {...props} onClose={() => setAsking(false)} />}
    </>
  );
}

export function RemoveButton({ tournament, organise, playerId }: Props & { playerId: string }) {
  const [isAsking, setAsking] = useState(false);
  useFocusReturn({ opened: isAsking });
  const name = nameIn(tournament, playerId);
  return (
    <>
      <ActionIcon
        variant="subtle"
        color="gray"
        aria-label={`Remove ${name}`}
        title="Remove"
        onClick={() => setAsking(true)}
      >
        <UserMinus size={16} />
      </ActionIcon>
      {isAsking && (
        <Confirm
          opened
          action="Remove the player"
          onConfirm={() => organise((api) => api.withdraw(tournament.id, playerId))}
          onClose={() => setAsking(false)}
        >
          {name} will not be paired. {describeWithdrawal(tournament, playerId)}
        </Confirm>
      )}
    </>
  );
}
