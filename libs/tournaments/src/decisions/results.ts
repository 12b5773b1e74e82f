import { isCutShort, quote, quoteAll, sameJson, type Seat } from '@outflank/rules';
import type { DataOf, TournamentEvent, TournamentSetup } from '../events';
import { playersOf, type GameResult, type Pairing, type Tournament } from '../tournament';
import type { GameEnding } from './game-ending';
import { refusal } from './refusal';

type Points = GameResult['points'];

export interface GivenResult {
  readonly outcome: 'win' | 'draw' | 'both-lose';
  readonly winner?: Seat | undefined;
  readonly score?: Readonly<Record<Seat, number>> | undefined;
}

const bySeat = ({ seats }: TournamentSetup, pointsOf: (seat: Seat) => number | boolean): Points =>
  Object.fromEntries(seats.map((seat) => [seat, Number(pointsOf(seat))]));

export function pairingOf({ rounds }: Tournament, gameId: string): Pairing {
  for (const { games } of rounds.toReversed()) {
    const pairing = games.find((game) => game.gameId === gameId);
    if (pairing) return pairing;
  }
  throw refusal('not-found', 'This tournament has no game with this id. Its `rounds` list them.');
}

export function recordResults(tournament: Tournament, endings: readonly GameEnding[]): TournamentEvent[] {
  return endings.flatMap((ending): TournamentEvent[] => {
    const pairing = pairingOf(tournament, ending.gameId);
    if (pairing.recorded) return [];
    const [{ round }, { gameId, seated }] = [pairing, ending];
    return [{ type: 'ResultRecorded', data: { round, gameId, ...judged(tournament, pairing, ending), seated } }];
  });
}

function judged(
  tournament: Tournament,
  pairing: Pairing,
  { result, command, seated, onTurn }: GameEnding,
): Pick<DataOf<'ResultRecorded'>, keyof GameResult> {
  const { setup } = tournament;
  const { outcome, reason, winners } = result;
  if (outcome !== 'void') {
    const points = bySeat(setup, (seat) => (outcome === 'draw' ? 0.5 : winners.includes(seat)));
    // The count at a resignation says nothing of how the game would have ended.
    return { points, score: isCutShort(result) ? null : result.score, by: 'play' };
  }
  if (command === 'Void' || reason === 'rules-failed')
    return { points: bySeat(setup, () => 0.5), score: null, by: 'void' };
  if (reason === 'called-off' && (pairing.set || tournament.ended))
    return { points: bySeat(setup, () => 0), score: null, by: 'cancelled' };

  const players = playersOf(tournament);
  const remaining = setup.seats.filter((seat) => players.includes(pairing.seats[seat] ?? ''));
  const wins = (seat: Seat): boolean => {
    if (onTurn !== null) return seat !== onTurn;
    return (reason !== 'expired' && remaining.length < 2 ? remaining : seated).includes(seat);
  };
  return { points: bySeat(setup, wins), score: null, by: 'forfeit' };
}

export function setResult(tournament: Tournament, gameId: string, given: GivenResult): TournamentEvent[] {
  const { round, set } = pairingOf(tournament, gameId);
  const fault = faultIn(tournament.setup, given);
  if (fault) throw refusal('invalid-result', fault);
  const points = bySeat(tournament.setup, (seat) => (given.outcome === 'draw' ? 0.5 : seat === given.winner));
  const data = { round, gameId, points, score: given.score ?? null };
  return sameJson(set, data) ? [] : [{ type: 'ResultSet', data }];
}

function faultIn(
  { seats, squares, fewerWins }: TournamentSetup,
  { outcome, winner, score }: GivenResult,
): string | null {
  if (outcome === 'win' && !seats.includes(winner ?? '')) return `A win needs a \`winner\`: one of ${quoteAll(seats)}.`;
  if (outcome !== 'win' && winner !== undefined) return `The outcome ${quote(outcome)} takes no \`winner\`.`;
  if (!score) return null;
  if (outcome === 'both-lose') return 'The outcome `both-lose` takes no `score`.';
  if (!sameJson(Object.keys(score).sort(), seats.toSorted()))
    return `\`score\` must have the seats ${quoteAll(seats)}.`;

  const scores = Object.values(score);
  if (squares !== undefined && scores.some((each) => each < 0 || each > squares))
    return `Each score must be from 0 to ${squares}.`;
  const best = fewerWins ? Math.min(...scores) : Math.max(...scores);
  const ahead = winner === undefined ? seats : [winner];
  if (ahead.every((seat) => score[seat] === best)) return null;
  return 'The score does not agree with the outcome. Leave it out if something else decided the game.';
}
