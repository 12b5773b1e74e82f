import { capitalised, keysIn, listInWords, teamOf, z, type Seat } from '@outflank/rules';
import { COLOURS, discOf } from '../board/cell';
import { inMiddle } from '../board/layouts';
import type { Size } from '../board/square';
import { middleIs } from '../contracts/start';
import { describeSize } from '../pluralize';
import { laidOut } from '../set-up';
import { reversiModule } from '../shape';
import { hasEffects, SIZE_SLOTS, type Slots } from '../slots';

/** A seat with no disc never moves again, so each starts with several that no one line holds. */
const STARTS = {
  squares: { three: ['XOR', 'RXO', 'ORX'], four: ['OXGR', 'RORO', 'GXGX', 'XORG'] },
  hexagons: {
    three: ['..ROX', '.OXXX', 'OO.RO', 'RORX.', 'XRR..'],
    four: ['..GRO', '.RGGR', '.R.X.', 'XOOX.', 'GXO..'],
  },
};

const startOn = ({ tiles }: Size, players: number): string[] =>
  STARTS[tiles ?? 'squares'][players === 3 ? 'three' : 'four'];

const isInUse = (slots: Slots): boolean => keysIn(slots, 'layout').length === 0;

/** The seats that have no disc to close a line with, under rules that give them no other way in. */
function shutOut(slots: Slots): Seat[] {
  const { draw, opening, flipless, permits, teams } = slots;
  if (draw || opening || flipless || permits.length > 0 || hasEffects(slots)) return [];
  const { board } = laidOut(slots);
  return slots.seats.filter((seat) => teamOf(teams, seat).every((each) => board.count(discOf(each)) === 0));
}

export const seats = reversiModule({
  id: 'seats',
  version: 1,
  summary: 'Three or four colours play. Unless another rule lays out the board, each starts with as many discs.',
  parameters: z.strictObject({
    players: z.int().min(3).max(4).describe('They take black, white, red and green, in that order.'),
  }),
  example: { players: 4 },
  keepsSymmetry: true,
  explainRule: ({ players }) => `${listInWords(COLOURS.slice(0, players).map(capitalised))} play, in that order.`,
  strategy: ({ players }) => ({
    seats: COLOURS.slice(0, players),
    usualLayout: (size) => inMiddle(size, startOn(size, players)),
  }),
  check: ({ players }, { slots }) => {
    const { size } = slots;
    const side = startOn(size, players).length + 2;
    if (!isInUse(slots) || Math.min(size.rows, size.columns) >= side) return [];
    const least = describeSize({ ...size, rows: side, columns: side });
    return [{ message: `The start for ${players} needs a board of ${least}, or a larger one.`, against: SIZE_SLOTS }];
  },
  warnings: (_, { slots }) =>
    shutOut(slots).map((seat) => ({
      message: `${capitalised(seat)} starts with no disc, and so can never move. Give it one with \`starting-discs\`, or add \`place-beside\`.`,
    })),
  contract: {
    Start: {
      ensures: [
        {
          id: 'chosen-seats-play',
          description: 'The chosen number of seats play.',
          holds: ({ after }, { players }) => after.seats.length === players,
        },
      ],
      ensuresInstead: {
        'crosswise-start': {
          id: 'start-for-each-seat',
          description:
            'Unless another rule lays out the board, its middle holds as many discs of each seat, and none of any other colour.',
          applies: ({ slots }) => isInUse(slots),
          holds: (started, { players }) => middleIs(started, startOn(started.slots.size, players)),
        },
      },
    },
  },
});
