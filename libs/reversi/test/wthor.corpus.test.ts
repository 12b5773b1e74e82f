import { readdirSync } from 'node:fs';
import { decide, Match } from '@outflank/rules';
import { corpusPath, readWthor } from '../../../test/corpus';
import { builtIns, catalogue } from './given';

const { game: start, rules } = Match.start(catalogue, builtIns.get('tournament'));

/** WTHOR leaves passes out: a move that is refused must be one that follows a forced pass. */
function replay(moves) {
  let [game, passes] = [start, 0];
  const take = (command) => {
    const decision = decide(game, { ...command, actor: null }, rules, { seed: 0 });
    if (decision.ok) game = decision.game;
    return decision.ok;
  };
  for (const move of moves) {
    if (take({ type: 'Play', move })) continue;
    if (!take({ type: 'Pass' }) || !take({ type: 'Play', move })) return null;
    passes++;
  }
  return { result: game.result, passes };
}

it('replays every WTHOR game under every contract, to the known totals', () => {
  const totals = {
    games: 0,
    illegal: 0,
    discs: 0,
    passes: 0,
    playedOut: 0,
    misscored: 0,
    early: 0,
    black: 0,
    draws: 0,
    white: 0,
  };
  for (const file of readdirSync(corpusPath('wthor')).filter((name) => name.endsWith('.wtb'))) {
    for (const { moves, blackScore } of readWthor(corpusPath('wthor', file))) {
      const replayed = replay(moves);
      totals.games++;
      if (!replayed) {
        totals.illegal++;
        continue;
      }
      const { result, passes } = replayed;
      totals.discs += moves.length;
      totals.passes += passes;
      totals[result ? 'playedOut' : 'early']++;
      if (result && result.score.black !== blackScore) totals.misscored++;
      const recorded = blackScore === 32 ? 'draws' : blackScore > 32 ? 'black' : 'white';
      totals[result ? (result.winners[0] ?? 'draws') : recorded]++;
    }
  }
  expect(totals).toEqual({
    games: 137_548,
    illegal: 0,
    discs: 8_231_199,
    passes: 156_887,
    playedOut: 137_135,
    misscored: 0,
    early: 413,
    black: 62_567,
    draws: 7_734,
    white: 67_247,
  });
}, 900_000);
