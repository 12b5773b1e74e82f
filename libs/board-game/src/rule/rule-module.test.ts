import { Grid } from '@outflank/coordinates';
import { emitted, ended, invalid, pieces, position, refused, state, violated } from '@outflank/testing';
import { countPieces, givenGame } from '../../test/games';

const ruled = (rule, members = {}) => givenGame(members, { rule: { summary: 'A house rule.', ...rule } });

it('bans and prefers moves, with the message', () => {
  const game = ruled({ bans: [{ when: 'cell in centre', message: 'Not there' }], prefer: [{ when: '!isCorner' }] });
  game.then(state({ legalMoves: ['b3', 'a2', 'c2', 'b1'] }));
  game.when('b2').then(refused('move-forbidden', /^Not there\. You can play b3/));
  game.when('a1').then(refused('move-not-preferred', /^A house rule\./));
});

it('looks at the board after a move', () => {
  ruled({ bans: [{ when: 'after(size(runs(myPieces))) > 0' }] })
    .when('a1', 'c3')
    .then(state({ legalMoves: ['a3', 'b3', 'c2', 'c1'] }));
});

it('adds an action, with a count that it remembers', () => {
  const game = ruled({
    state: { walls: { per: 'seat', initial: 1 } },
    actions: {
      wall: {
        when: 'walls > 0',
        on: 'corners',
        do: [
          { set: 'cell', to: 'hole' },
          { remember: 'walls', value: 'walls - 1' },
        ],
      },
    },
  });
  game
    .when('use wall a1')
    .then(emitted('MovePlayed', ['BoardChanged', { module: 'rule', pieces: { a1: 'hole' } }], 'ModuleStateSet'));
  game.when('use wall a1', 'b2', 'use wall c3').then(refused('action-not-allowed'));
  givenGame().when('use wall a1').then(refused('unreadable-move'));
});

describe('in the middle of a turn', () => {
  const goesOnAtA1 = { apply: ({ move, turn }) => ({ pieces: { [move]: turn }, continues: move === 'a1' }) };
  const wall = { on: '[b2]', do: [{ set: 'cell', to: 'hole' }] };

  it('offers no action', () => {
    const game = ruled({ actions: { wall } }, goesOnAtA1);
    game.when('a1', 'use wall b2').then(refused('action-not-allowed', /in the middle of a turn/));
    game.when('a1', 'a2', 'use wall b2').then(pieces({ b2: 'hole' }));
  });

  it('offers one that interrupts, which ends the turn', () => {
    const game = ruled({ actions: { wall: { ...wall, interrupts: true, when: 'midTurn' } } }, goesOnAtA1);
    game.when('use wall b2').then(refused('action-not-allowed'));
    game.when('a1', 'use wall b2').then(pieces({ b2: 'hole' }), state({ turn: 'blue' }));
  });

  it('ends the turn of a seat that has only actions left', () => {
    ruled({ actions: { wall }, bans: [{ when: 'midTurn' }] }, goesOnAtA1)
      .when('a1')
      .then(state({ turn: 'blue' }));
  });

  it('is foreseen by a ban', () => {
    ruled({ bans: [{ when: 'after(midTurn)' }] }, goesOnAtA1)
      .when('a1')
      .then(refused('move-forbidden'));
  });

  it('tells triggers and promises so', () => {
    const triggers = [{ after: 'move', when: 'midTurn', do: [{ set: '[c3]', to: 'hole' }] }];
    const ensures = { told: { description: 'Told.', holds: 'midTurn == (move == "a1")' } };
    const game = ruled({ triggers, ensures }, goesOnAtA1);
    game.when('a1', 'a2').then(pieces({ c3: 'hole' }));
    game.when('a2', 'c3').then(pieces({ c3: 'blue' }));
  });
});

it("runs triggers after the game's own postconditions have their board", () => {
  const contract = {
    Play: {
      ensures: [{ id: 'one', description: 'D.', holds: ({ after, move, turn }) => after.position.at(move) === turn }],
    },
  };
  const effects = [
    { set: 'cell', to: 'piece(seat, king)' },
    { setLevel: 'sides(cell)', level: 'level(it) + 1' },
    { next: 'seat' },
  ];
  ruled({ triggers: [{ after: 'move', when: 'isCorner', do: effects }] }, { contract, symbols: { king: 'K' } })
    .when('a1')
    .then(pieces({ a1: 'red king' }), position({ levels: { a2: 1, b1: 1 } }), state({ turn: 'red' }));
});

it("ends the game before the game's own result does", () => {
  ruled({ endings: [{ when: 'mine == 1', result: 'lose' }] }, { result: () => ({ winner: 'red' }) })
    .when('a1')
    .then(ended({ winners: ['blue'], module: 'rule', part: 'endings.0' }));
});

it('scores in its own way, and adds a bonus', () => {
  const endings = [{ when: 'true', result: 'score' }];
  ruled({ endings, score: '-points', bonus: 'seat == red ? 0.5 : 0.0' }, { score: countPieces })
    .when('a1')
    .then(ended({ winners: ['blue'], score: { red: -0.5, blue: 0 } }));
});

it('keeps its promises', () => {
  ruled({ ensures: { few: { description: 'Few.', holds: 'size(pieces) < 2' } } })
    .when('a1', 'a2')
    .then(violated('few'));
});

it('refuses a cell or a piece that the game lacks, and a rule that costs too much', () => {
  ruled({ bans: [{ when: 'cell == d4' }] }).then(invalid(/`d4` is not on this board/));
  ruled({ bans: [{ when: 'at(cell) == bleu' }] }).then(invalid(/did you mean `blue`/));
  ruled(
    { bans: [{ when: 'cells.exists(a, cells.exists(b, at(a) == at(b)))' }] },
    { setup: () => ({ grid: Grid.squares(15) }) },
  ).then(invalid(/steps/));
});

it.each([
  'size(neighbours(c3)) == 6 && size(corners) == 6 && size(rim) == 12 && centre == [c3]',
  'ray(c3, -1, 1) == [d2, e1] && ray(c3, 1, 1) == [] && between(a3, e3) == [b3, c3, d3] && distance(a3, e1) == 4',
  'offset(c3, 0, 9) == nowhere && at(nowhere) == none && row(d2) == 2 && column(d2) == 4 && size(rays(c3)) == 6',
  'size(groups([a3, b3, e3])) == 2 && runs([a3, b3, c3]) == [[a3, b3, c3]] && neighbours(nowhere) == []',
  'owner(c3) == red && kind(c3) == none && count(empty) == 18 && cellsWith(red) == [c3] && moveCount == 18',
  'forSeat(opponent, theirs) == 1 && theirPieces == [] && changed == [c3] && before(mine) == 0 && action == "move"',
])('on hexagons, %s', (when) => {
  ruled({ endings: [{ when, result: 'win' }] }, { setup: () => ({ grid: Grid.hexagon(3) }) })
    .when('c3')
    .then(ended({ winners: ['red'] }));
});

it.each([
  'shown("Placed") == 1.0',
  'shown("Open") == 1.0',
  'shownText("Wind") == "west"',
  'shown("Wind") + shown("Die") == 0.0',
])('reads what the game shows: %s', (holds) => {
  const shows = ({ position, seats }) => [
    { label: 'Open', seat: null, value: true },
    { label: 'Wind', seat: null, value: 'west' },
    ...seats.toReversed().map((seat) => ({ label: 'Placed', seat, value: position.cellsOf(seat).length })),
  ];
  ruled({ endings: [{ when: holds, result: 'win' }] }, { shows })
    .when('a1')
    .then(ended({ winners: ['red'] }));
});
