import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { readJsonLines } from '../../../test/json-lines';
import { santorini } from '../src';

export const SEATS = ['blue', 'white'];

export const rows = readJsonLines(join(__dirname, 'data', 'turns.jsonl'));

function lineOf({ heights, domes, workers, powers }, mover) {
  const team = (seat) => workers[seat].map((space) => (space === powers[seat]?.female ? `${space}f` : space)).sort();
  return [
    heights.join(''),
    domes,
    ...SEATS.map(team),
    Number(powers[mover]?.climbed ?? powers[mover]?.rose ?? false),
  ].join('|');
}

/** Takes every legal move and pass, under every contract, until the turn is over. */
export function walk(first, mover) {
  const lines = new Set();
  const winners = new Set();
  const keyOf = ({ game: { position } }) => {
    const { board, stage, soFar } = position;
    return JSON.stringify([
      board.terrainKey(),
      board.workers,
      stage,
      soFar.climbed,
      soFar.descended,
      soFar.built.toSorted(),
      soFar.forced,
      stage.phase === 'second-step' && soFar.step,
    ]);
  };
  const states = new Map(first.game.turn ? [[keyOf(first), { match: first, before: [] }]] : []);
  const ending = new Set();
  for (const state of states.values()) {
    for (const move of state.match.choices) {
      const match = state.match.play(move);
      const { turn, result, position, memory } = match.game;
      if (turn === mover) {
        const key = keyOf(match);
        if (!states.has(key)) states.set(key, { match, before: [] });
        states.get(key).before.push(state);
        continue;
      }
      ending.add(state);
      if (result?.reason === 'win-condition') winners.add(result.winners[0]);
      else lines.add(lineOf(santorini.view(position, SEATS, memory), mover));
    }
  }
  for (const state of ending) for (const earlier of state.before) ending.add(earlier);
  return {
    positions: lines.size,
    canWin: winners.delete(mover),
    canHandOverWin: winners.size > 0,
    digest: createHash('sha256')
      .update([...lines].sort().join('\n'))
      .digest('hex')
      .slice(0, 16),
    deadEnds: states.size - ending.size,
  };
}
