import { OutflankError, type CommandResult, type OutflankClient } from '@outflank/client';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { useLocation } from 'wouter';
import { asPlayer, type LocalPlayer } from '../session/player';
import { retryFor } from '../session/server';
import { notifyFailure } from '../shell/states';
import type { LiveGame } from './use-live-game';

type Send = (client: OutflankClient, me: LocalPlayer) => Promise<CommandResult>;

/** Sends a command as this browser's player. If it answers with another game, the page goes there. */
export function useCommand({ state, applyResult }: LiveGame): { send: (command: Send) => void; isPending: boolean } {
  const [, navigate] = useLocation();
  // The second click of a double click can come before `isPending` has disabled its button.
  const isSending = useRef(false);
  const { mutate, isPending } = useMutation({
    mutationFn: (command: Send) =>
      asPlayer((client, me) => command(client.with({ retry: retryFor(state.clock !== null) }), me)),
    onSuccess(answer) {
      if (answer.state.id === state.id) applyResult(answer);
      // A user who has left the page in the meantime is not redirected.
      else if (location.pathname.includes(state.id)) navigate(`/games/${answer.state.id}`);
    },
    onError(error) {
      // The stream will shortly show the command that was stored first.
      if (!(error instanceof OutflankError) || error.code !== 'version-conflict') notifyFailure(error);
    },
    onSettled() {
      isSending.current = false;
    },
  });
  const send = (command: Send): void => {
    if (isSending.current) return;
    isSending.current = true;
    mutate(command);
  };
  return { send, isPending };
}
