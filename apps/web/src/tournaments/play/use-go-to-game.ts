import type { Tournament } from '@outflank/client';
import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { sound } from '../../game/sounds';
import { usePlayer } from '../../session/player';
import { dueGameOf } from '../rounds';
import { markSeen, statusSeen } from './seen-games';

/**
 * Takes the player to their game when it is paired, and again if it starts while they look elsewhere. Each happens
 * once, so that Back works.
 */
export function useGoToGame(tournament: Tournament | undefined): void {
  const me = usePlayer();
  const [, navigate] = useLocation();
  const { gameId, status, isSeated } = (tournament && dueGameOf(tournament, me?.id)) ?? {};
  useEffect(() => {
    if (!gameId || !status) return;
    const seen = statusSeen(gameId);
    const isNew = status === 'waiting' && !isSeated && seen === null;
    if (!isNew && !(status === 'playing' && seen === 'waiting')) return;
    markSeen(gameId, status);
    sound('start');
    navigate(`/games/${gameId}`);
  }, [gameId, status, isSeated, navigate]);
}
