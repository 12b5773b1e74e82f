// Modules as a plugin would write them, from public names alone.
import { afterEffects, boardAtStart, boardBeforeEffects, canPlace, discOf, EMPTY, historyOf } from '../src/public';
import { HOLE, isCorner, isEdge, reversi, reversiModule, toSquare } from '../src/public';
import { z } from '../../rules/src/public';
import { accepted, emitted, ended, position, refused, state, testKit, violated } from '../../testing/src/public';

const ID = 'acme.rule';

/** A game under one module, which must also pass the conformance suite. */
function under(strategy, { contract = {}, others = {} } = {}) {
  const parameters = z.strictObject({});
  const module = reversiModule({ id: ID, version: 1, summary: 'A rule.', parameters, strategy, contract });
  const { given, assertConforms } = testKit(reversi, [module]);
  assertConforms({ [ID]: {} }, { games: 1 });
  return given({ [ID]: {}, ...others });
}

const from = (...board) => ({ 'start-position': { board } });

it('permits a placement that turns nothing', () => {
  const game = under(() => ({ permits: ({ board }, square) => isCorner(board, square) }));
  game.when('a1').then(emitted(['DiscPlaced', { flipped: [] }]));
  game.when('a2').then(refused('no-flips'));
});

it('forbids with a message, and needs no precondition', () => {
  const game = under(() => ({ forbids: (_, { square }) => square.name === 'f5' && 'Not on f5.' }));
  game.then(state({ legalMoves: ['d3', 'c4', 'e6'] }));
  game.when('f5').then(refused('move-forbidden', /^Not on f5\. You can play d3, c4, e6/));
});

it('prefers some placements', () => {
  const game = under(() => ({ prefers: [{ rank: (_, { square }) => square.row, message: 'Play low.' }] }));
  game.then(state({ legalMoves: ['e6'] }));
  game.when('d3').then(refused('move-not-preferred', /^Play low/));
});

it('allows a pass, and ends the game by what it asks the history for', () => {
  const game = under(() => ({
    mayPass: () => true,
    history: ['passes'],
    endings: (after) => (historyOf(after, 'passes') === 2 ? [{ result: 'score' }] : []),
  }));
  game.when('pass', 'e3', 'pass').then(state({ turn: 'white', result: null }));
  game.when('f5', 'pass', 'pass').then(ended({ reason: 'end-condition', module: ID, winners: ['black'] }));
});

it('adds an action, with a promise of its own', () => {
  const strategy = (_, self) => ({
    actions: [
      {
        verb: 'wall',
        message: 'One wall a game.',
        choices: (turn) => (!self.recall(turn.memory, turn.seat) && canPlace(turn) ? [[toSquare('a1')]] : []),
        effects: ({ seat }, { squares: [square] }) => [{ set: [[square, HOLE]] }, self.remember(seat, true)],
      },
    ],
  });
  const holds = (played) => afterEffects(played).position.board.get(played.move.squares[0]) === HOLE;
  const game = under(strategy, {
    contract: () => ({ Action: { ensures: [{ id: 'acme.walled', description: 'It is a hole.', holds }] } }),
  });
  game.when('wall a1').then(emitted(['ActionTaken', { module: ID }], 'SquaresChanged', 'ModuleStateSet'));
  game.when('wall a1', 'e3', 'wall a1').then(refused('action-not-allowed', /^One wall a game/));
  const idle = () => ({ actions: [{ verb: 'wall', choices: () => [[toSquare('a1')]], effects: () => [] }] });
  game.when('wall a1').broken(ID, idle).then(violated('acme.walled'));
});

it('chooses the discs that turn', () => {
  const game = under(() => ({ flips: (_before, _square, lines) => lines.map(([nearest]) => nearest) }), {
    others: from('.OOX', '....'),
  });
  game.when('a1').then(position({ board: ['XXOX', '....'] }));
});

it('says what turning does, which follows the placement itself', () => {
  const holds = (played) => boardBeforeEffects(played).count(EMPTY) === played.position.board.count(EMPTY) - 1;
  const game = under(() => ({ flipTo: ({ seat }, _placement, disc) => (disc.name === 'e5' ? EMPTY : discOf(seat)) }), {
    contract: { Play: { ensures: [{ id: 'acme.one-disc', description: 'One square is filled.', holds }] } },
  });
  game.when('f5').then(emitted('DiscPlaced', ['SquaresChanged', { changes: [{ square: 'e5', to: EMPTY }] }]));
});

it('changes the start by chance, after the layout', () => {
  const effects = ({ board }, _ply, chance) => [
    { set: [[chance.pick(board.squares.filter((square) => isEdge(board, square))), HOLE]] },
  ];
  const holds = (started) => boardAtStart(started).count(HOLE) === 0 && started.after.position.board.count(HOLE) === 1;
  const game = under(() => ({ triggers: [{ after: 'start', effects }] }), {
    contract: { Start: { ensures: [{ id: 'acme.one-hole', description: 'One hole is made.', holds }] } },
  });
  game.then(accepted());
  game.broken(ID).then(violated('acme.one-hole'));
});

it('repeats a trigger wave by wave, and keeps the turn', () => {
  const below = ({ board, seat }, _ply, _chance, wave) => {
    const squares = wave.map(({ row, column }) => board.squares[(row + 1) * board.columns + column]);
    return [{ set: squares.filter((each) => each && board.get(each) !== EMPTY).map((each) => [each, discOf(seat)]) }];
  };
  const triggers = [
    { after: 'placement', repeat: 26, effects: below },
    {
      after: 'placement',
      effects: ({ board, seat }, { squares }) => (isCorner(board, squares[0]) ? [{ next: seat }] : []),
    },
  ];
  const game = under(() => ({ triggers }), { others: from('.OXO.', '.O...', '.O...') });
  game.when('a1').then(position({ board: ['XXXO.', '.X...', '.X...'] }), state({ turn: 'black' }));
});

it.each([
  ['win', { reason: 'win-condition', winners: ['black'] }],
  ['lose', { reason: 'loss-condition', winners: ['white'] }],
  ['draw', { reason: 'draw-condition', winners: [] }],
])('ends the game with a %s', (result, expected) => {
  const game = under(() => ({ endings: (_, { squares }) => (squares[0]?.name === 'f5' ? [{ result }] : []) }));
  game.when('f5').then(ended({ ...expected, module: ID }));
});
