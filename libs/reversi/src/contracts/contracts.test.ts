import { assertClausesProved, testKit } from '@outflank/testing';
import { z } from '@outflank/rules';
import { given } from '../../test/given';
import { reversi } from '../reversi';
import { reversiModule } from '../shape';

/** A game under a module that changes the slots, but none of the clauses that check them. */
function bent(strategy, board) {
  const fields = { id: 'acme.idle', version: 1, summary: 'Nothing.', parameters: z.strictObject({}), contract: {} };
  const { given: under } = testKit(reversi, [reversiModule({ ...fields, strategy: () => ({}) })]);
  return under({ 'acme.idle': {}, ...(board && { 'start-position': { board } }) }).broken('acme.idle', () => strategy);
}

const either = (holds, fails) => ({ holds, fails });
const opening = given().when('f5');
const lastMove = (strategy) => bent(strategy, ['XO..']).when('c1');
const mustPass = given('[OX..]');
const goingOn = ([first]) => [{ ...first, data: { ...first.data, next: 'white' } }];

const ruled = (rule, board) => given(...(board ? [board] : []), { rule: { summary: 'A rule.', ...rule } });
const holing = (after) => ruled({ mayPass: true, triggers: [{ after, do: [{ set: 'a1', to: 'hole' }] }] });
const changing = (game, data) => game.tampered(data, 'SquaresChanged');
const walls = { actions: { wall: { on: 'emptySquares', do: [{ set: 'square', to: 'hole' }] } } };
const walled = ruled(walls).when('wall a1');
const [banned, preferring] = [ruled({ bans: [{ when: 'row == 3' }] }), ruled({ prefer: [{ when: 'row > 3' }] })];
const passedFor = (events) => [...events, { type: 'TurnPassed', data: { ply: 2, seat: 'white', next: 'white' } }];

const proofs = {
  Start: {
    'board-is-8-by-8': bent({ size: { rows: 8, columns: 6 } }),
    'crosswise-start': bent({ layout: () => [] }),
    'effects-recorded': changing(holing('start'), { module: 'anti' }),
    'first-seat-starts': bent({ firstSeat: () => 'white' }),
    'ends-when-all-stuck': given('[XX.O]').tampered(([joined, started]) => [joined, ...goingOn([started])]),
  },
  Play: {
    'off-board': either(opening, given().when('i5')),
    'square-occupied': either(opening, given().when('d4')),
    'no-flips': either(opening, given().when('a1')),
    'move-forbidden': either(banned.when('f5'), banned.when('d3')),
    'move-not-preferred': either(preferring.when('f5'), preferring.when('d3')),
    'disc-placed': opening.tampered({ square: 'f6' }),
    'one-more-disc': opening.tampered({ flipped: ['e5', 'a1'] }),
    'closed-lines-flip': opening.tampered({ flipped: ['d4'] }),
    'nothing-else-changes': opening.tampered({ flipped: ['e5', 'd5'] }),
    'no-sudden-win': bent({ wins: () => true }).when('f5'),
    'effects-recorded': changing(holing('placement').when('f5'), { changes: [{ square: 'a1', to: '.' }] }),
    'turn-moves-on': opening.tampered({ next: 'black' }),
    'one-ply': bent({ stuck: 'auto-pass' }, ['XO..', '....', 'XO..']).when('c1'),
    'ends-when-all-stuck': given('[XO..]').when('c1').tampered(goingOn),
  },
  Action: {
    'action-not-allowed': either(walled, ruled(walls).when('wall d4')),
    'action-recorded': walled.tampered({ move: 'wall a2' }),
    'effects-recorded': changing(walled, { changes: [{ square: 'a1', to: '?' }] }),
    'turn-moves-on': walled.tampered({ next: 'black', nextBy: 'anti' }),
    'one-ply': walled.tampered(passedFor),
    'ends-when-all-stuck': ruled(walls, '[XO.]')
      .when('wall c1')
      .tampered(([taken, changed]) => [...goingOn([taken]), changed]),
  },
  Pass: {
    'effects-recorded': changing(holing('pass').when('pass'), { module: 'anti' }),
    'pass-not-allowed': either(mustPass.when('pass'), given().when('pass')),
    'board-unchanged': mustPass
      .when('pass')
      .tampered((events) => [...events, { type: 'DiscPlaced', data: { seat: 'white', square: 'd1', flipped: [] } }]),
    'turn-moves-on': mustPass.when('pass').tampered({ next: 'black' }),
    'one-ply': mustPass.when('pass').tampered(passedFor),
  },
  End: {
    'nobody-can-move': bent({ stuck: 'end' }, ['OX..']),
    'ending-recorded': ruled({ endings: [{ when: true, result: 'draw' }] })
      .when('f5')
      .tampered({ module: 'anti' }, 'GameEnded'),
    'each-disc-counts-one': lastMove({ count: () => 1 }),
    'empties-score-nothing': lastMove({ empties: ({ black, white }, empties) => ({ black: black + empties, white }) }),
    'no-bonus': lastMove({ bonus: () => 1 }),
    'highest-score-wins': lastMove({ rank: (a, b) => a - b }),
  },
};

it.each(Object.keys(reversi.contracts))('has every clause of %s hold, and fail', (name) => {
  assertClausesProved([{ name, ...reversi.contracts[name] }], proofs[name]);
});
