import { builtInVariants, Catalogue, resolveVariant } from '@outflank/rules';
import { ended, position, state, testKit } from '@outflank/testing';
import { santorini, SIDE } from '../src';
import { ALL_SEATS } from '../src/seats';

export const { given, assertConforms, assertModule } = testKit(santorini);
export const catalogue = new Catalogue([santorini]);
export const builtIns = builtInVariants(catalogue);
export const gods = catalogue.modules('santorini').flatMap(({ id, tags }) => (tags?.includes('god') ? [id] : []));

export const resolve = (rules, from = catalogue) => resolveVariant(from, { gameType: 'santorini', rules }, new Map());

/** The rules that deal these cards, to the seats in order. Null is no card. */
export const dealt = (...cards) =>
  Object.fromEntries(cards.flatMap((card, index) => (card ? [[card, { seat: ALL_SEATS[index] }]] : [])));

/**
 * The parameters of `start-position` for a diagram of the board's lower left corner, whose last rank starts at a1.
 * Ranks are parted by `/`, and what is not drawn is flat. A space is its height, then `B`, `W` or `O` for a worker or `x` for
 * a dome; `.` is bare ground. So `. 3x / 1B W` has Blue on level 1 at a1, White at b1, and a complete tower at b2.
 * Workers are listed in reading order. If White is not drawn, it has one worker out of the way, on e5.
 */
export function parseDiagram(diagram) {
  const ranks = diagram.split('/').map((rank) => rank.trim().split(/\s+/));
  const cells = ranks.flatMap((rank, row) =>
    rank.map((cell, column) => {
      if (!/^(\.|[0-3]?[BWOx]?)$/.test(cell)) throw new Error(`\`${cell}\` is no space of a diagram.`);
      return { cell, name: `${'abcde'[column]}${ranks.length - row}` };
    }),
  );
  const marked = (mark) => cells.filter(({ cell }) => cell.endsWith(mark)).map(({ name }) => name);
  const heights = [...Array(SIDE - ranks.length).fill([]), ...ranks].map((rank) =>
    rank
      .map((cell) => parseInt(cell) || 0)
      .join('')
      .padEnd(SIDE, '0'),
  );
  const white = diagram.includes('W') ? marked('W') : ['e5'];
  return {
    heights,
    domes: marked('x'),
    workers: { blue: marked('B'), white, ...(diagram.includes('O') && { orange: marked('O') }) },
  };
}

/** A game from a diagram, with these cards and Blue to move. */
export const givenBoard = (diagram, blue = null, white = null) =>
  given({ 'start-position': parseDiagram(diagram), ...dealt(blue, white) });

/** The same for three, whose diagram has Orange, and for two teams. */
export const givenThree = (diagram, ...cards) =>
  given({ 'three-players': {}, 'start-position': parseDiagram(diagram), ...dealt(...cards) });
export const givenTeams = (diagram, ...cards) =>
  given({ teams: {}, 'start-position': parseDiagram(diagram), ...dealt(...cards) });

// Expectations

/** Exactly these choices, in any order. `pass` is one. */
export const offers = (...choices) =>
  state({ legalMoves: choices.filter((move) => move !== 'pass').sort(), canPass: choices.includes('pass') });

/** The seat is on turn, in the phase of this name. */
export const toPlay = (seat, phase) => (ending) => {
  state({ turn: seat })(ending);
  expect(ending.state.position.stage.phase).toBe(phase);
};

export const won = (seat, reason = 'win-condition') => ended({ outcome: 'win', winners: [seat], reason, score: null });
export const workersAt = (blue, white = ['e5']) => position({ workers: { blue, white } });
export const holdsCards = (blue, white = null) => position({ powers: { blue, white } });

export const hasPowers = (blue, white) => position({ uses: { blue, white } });

// Proofs, and faults for `tampered`

export const either = (holds, fails) => ({ holds, fails });

export const adding = (type, data) => (events) => [...events, { type, data }];
export const dropping = (type) => (events) => events.filter((event) => event.type !== type);

const withLastFields = (frame, events) =>
  dropping('GameEnded')(events).map((event, index, { length }) =>
    index === length - 1 ? { ...event, data: { ...event.data, ...frame } } : event,
  );

/** Whatever should have come of the command, Blue goes on in an optional stage of this kind. */
export const continuingIn =
  (kind, phase = 'more') =>
  (events) =>
    withLastFields({ next: 'blue', stage: { kind, phase, optional: true, worker: null } }, events);

/** Whatever should have come of the command, Blue has won. */
export const winning =
  (reason = 'win-condition') =>
  (events) => [
    ...withLastFields({ next: null, stage: { kind: 'end' } }, events),
    { type: 'GameEnded', data: { outcome: 'win', reason, winners: ['blue'], score: null } },
  ];
