import { Affix, Notification, Text } from '@mantine/core';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useLocation } from 'wouter';
import { sound } from '../../game/sounds';
import { tournamentPath } from '../path';
import { dueGameOf } from '../rounds';
import { useTournament } from '../use-tournament';
import { describeProspect, nameOfTournament } from '../words';
import { DueGameButton } from './due-game-button';
import { markSeen, statusSeen } from './seen-games';
import { mustStay } from './stay-here';

/** Leaving these could lose what has been typed. */
const FORM_PAGES = /^\/(account|reset|admin|studio|analytics)(\/|$)/;

/**
 * Takes the player to their game when it is paired, and again if it starts while they look elsewhere. Each happens
 * once, so that Back works. A player who is busy gets a notice instead. `hasGame` comes from their list, which is
 * much smaller to watch than the tournament.
 */
export function GoToGame({ id, playerId, hasGame }: { id: string; playerId: string; hasGame: boolean }) {
  const [location, navigate] = useLocation();
  const isBusy = useSyncExternalStore(mustStay.subscribe, mustStay.get) || FORM_PAGES.test(location);
  const [dismissed, setDismissed] = useState('');
  const { data: tournament } = useTournament(id, { isLive: false });
  const { gameId, status, isSeated } = (tournament && dueGameOf(tournament, playerId)) ?? {};
  const isThere = location === `/games/${gameId}`;
  // The game's own page follows the game.
  useTournament(id, { isLive: gameId ? !isThere : hasGame });

  const seen = gameId && statusSeen(gameId);
  const isAwaited = status === 'waiting' && !isSeated;
  const isNews = !isThere && (isAwaited ? seen === null : status === 'playing' && seen === 'waiting');
  useEffect(() => {
    if (!isNews || !gameId || !status) return;
    sound('start');
    if (isBusy) return;
    markSeen(gameId, status);
    navigate(`/games/${gameId}`);
  }, [isNews, isBusy, gameId, status, navigate]);

  const notice = `${gameId} ${status}`;
  const hasOwnButton = location === '/' || location === tournamentPath(id);
  const isOffered = isNews ? isBusy : isAwaited && !isThere && !hasOwnButton;
  if (!tournament || !isOffered || dismissed === notice) return null;
  return (
    <Affix position={{ bottom: 8, right: 8 }} w="min(24rem, 100vw - 1rem)" withinPortal={false}>
      <Notification
        title={nameOfTournament(tournament)}
        withBorder
        closeButtonProps={{ 'aria-label': 'Dismiss' }}
        onClose={() => setDismissed(notice)}
        style={{ overflowWrap: 'anywhere' }}
      >
        <Text size="sm" c="var(--mantine-color-text)">
          {describeProspect(tournament, playerId)}
        </Text>
        <DueGameButton tournament={tournament} fullWidth mt="xs" />
      </Notification>
    </Affix>
  );
}
