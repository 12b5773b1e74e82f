import { testKit } from '@outflank/testing';
import { Catalogue, defineGameType, firstSeatStarts, gameEnded, kernelSlots, many, modulesOf, one } from '../src';
import { clockModule, resolveVariant, seatsAfter, startingPlayerModule, teamOf, turnFields, z } from '../src';

// The kernel is tested on a game of its own, so that it cannot depend on a real one: take one to three tokens from a
// pile, and whoever takes the last wins.

export const pileModule = modulesOf('pile');
const none = z.strictObject({});

const legalMoves = ({ position, slots }) =>
  [1, 2, 3, 4, 5].filter((take) => take <= Math.min(slots.most, position.left) && !slots.banned.includes(take));
const nextSeat = ({ seats, turn }) => seatsAfter(seats, turn)[0];

export const TWO_TEAMS = {
  seats: ['north', 'east', 'south', 'west'],
  teams: [
    ['north', 'south'],
    ['east', 'west'],
  ],
};

const modules = [
  clockModule('pile'),
  startingPlayerModule('pile', ['north', 'south', 'east']),
  pileModule({
    id: 'pile-size',
    version: 1,
    summary: 'Another number of tokens.',
    parameters: z.strictObject({ tokens: z.int().min(1).default(12) }),
    strategy: ({ tokens }) => ({ size: tokens }),
    contract: {},
  }),
  pileModule({
    id: 'three-seats',
    version: 1,
    summary: 'East plays too.',
    parameters: none,
    tags: ['crowd'],
    strategy: () => ({ seats: ['north', 'south', 'east'] }),
    contract: {},
  }),
  pileModule({
    id: 'teams',
    version: 1,
    summary: 'Seats play in teams.',
    parameters: z.strictObject({ seats: z.array(z.string()), teams: z.array(z.array(z.string())) }),
    example: TWO_TEAMS,
    strategy: ({ seats, teams }) => ({ seats, teams }),
    contract: {},
  }),
  pileModule({
    id: 'ban',
    version: 1,
    summary: 'One number cannot be taken.',
    parameters: z.strictObject({ take: z.int().min(1) }),
    example: { take: 2 },
    repeatable: true,
    strategy: ({ take }) => ({ banned: take }),
    check: ({ take }, { slots }) =>
      take > slots.most ? [{ message: `Nobody can take ${take}.`, path: ['take'], against: ['most'] }] : [],
    contract: {
      Play: {
        requires: [
          { id: 'banned', description: 'The number is not banned.', holds: ({ move }, { take }) => move !== take },
        ],
      },
    },
  }),
  pileModule({
    id: 'greedy',
    version: 1,
    summary: 'Up to four can be taken.',
    parameters: none,
    conflicts: { crowd: 'The pile would not go round.' },
    strategy: () => ({ most: 4 }),
    contract: {
      Play: {
        requiresInstead: {
          'over-three': { id: 'over-four', description: 'At most four.', holds: ({ move }) => move <= 4 },
        },
      },
    },
  }),
];

export const pile = defineGameType({
  id: 'pile',
  version: 1,
  title: 'Pile',
  hasSkin: true,
  modules,
  variants: [
    { name: 'plain', gameType: 'pile', options: ['pile-size'] },
    { name: 'odd', extends: 'plain', rules: { ban: { take: 2 } } },
  ],
  slots: {
    ...kernelSlots,
    seats: one('Who plays.', ['north', 'south']),
    size: one('Tokens at the start.', 10),
    most: one('The most that one move takes.', 3),
    banned: many('Numbers that cannot be taken.'),
    remembers: many('What a module stores after a move.'),
  },
  contracts: {
    Start: { preconditions: [], postconditions: [firstSeatStarts()] },
    Play: {
      preconditions: [
        { id: 'over-three', description: 'At most three.', holds: ({ move }) => move <= 3 },
        {
          id: 'too-few-left',
          description: 'The pile has that many.',
          holds: ({ move, position }) => move <= position.left,
        },
      ],
      postconditions: [
        {
          id: 'pile-shrinks',
          description: 'The pile is smaller by what was taken.',
          holds: ({ move, position, after }) => after.position.left === position.left - move,
        },
      ],
    },
    Pass: {
      preconditions: [
        {
          id: 'pass-not-allowed',
          description: 'There is no move.',
          holds: (situation) => legalMoves(situation).length === 0,
        },
      ],
      postconditions: [],
    },
    End: { preconditions: [], postconditions: [] },
  },
  seats: ({ seats }) => seats,
  start: ({ size, seats }, first) => [
    { type: 'GameStarted', data: { position: { left: size }, next: first ?? seats[0] } },
  ],
  legalMoves,
  canPass: (situation) => legalMoves(situation).length === 0,
  play: (situation, take) => {
    const won = take === situation.position.left;
    return [
      {
        type: 'TokensTaken',
        data: { ply: situation.ply + 1, seat: situation.turn, take, next: won ? null : nextSeat(situation) },
      },
      ...situation.slots.remembers.flatMap((remember) => remember(situation, take)),
      ...(won
        ? [
            gameEnded({
              outcome: 'win',
              reason: 'win-condition',
              winners: teamOf(situation.slots.teams, situation.turn),
              score: null,
            }),
          ]
        : []),
    ];
  },
  pass: (situation) => [
    { type: 'TurnPassed', data: { ply: situation.ply + 1, seat: situation.turn, next: nextSeat(situation) } },
  ],
  interimScore: () => null,
  events: {
    TokensTaken: { summary: 'Tokens were taken.', schemaVersion: 1, data: z.object({ ...turnFields, take: z.int() }) },
  },
  positionSchema: z.object({ left: z.int() }),
  begin: ({ position: { left } }) => ({ left }),
  evolve: (position, { type, data }) => (type === 'TokensTaken' ? { left: position.left - data.take } : position),
  view: (position, _, memory) => ({ ...position, memory }),
  cellsOf: ({ left }) => ({
    tiles: 'squares',
    rows: 1,
    columns: 1,
    rowOne: 'top',
    cells: [{ name: 'a1', row: 0, column: 0, level: left }],
  }),
  hiddenState: () => ({}),
  moveSyntax: () => 'a number of tokens',
  parseMove: (text) => (/^[1-9]$/.test(text) ? Number(text) : null),
  makeMove: String,
  picksOf: () => [],
  moveOf: ({ data }) => String(data.take),
  candidateMoves: () => [1, 2, 3, 4, 5],
});

export const { given } = testKit(pile);
export const catalogue = new Catalogue([pile]);

/** A module that does nothing but what `fields` says. */
export const plugin = (fields) =>
  pileModule({
    id: 'acme.test',
    version: 1,
    summary: 'A test.',
    parameters: none,
    strategy: () => ({}),
    contract: {},
    ...fields,
  });

export function variantOf(rules, from = catalogue, options = []) {
  const variant = resolveVariant(from, { name: 'given', gameType: 'pile', rules, options }, new Map());
  if (!variant.ok) throw new Error(JSON.stringify(variant.problems));
  return variant.value;
}
