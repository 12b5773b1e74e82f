import { Board, god, SPACES, TOP, wonOutright } from '../card-kit';

/** A dome on fewer than three blocks completes nothing. */
const fiveTowers = (board: Board): boolean =>
  SPACES.filter((space) => board.hasDome(space) && board.heightOf(space) === TOP).length >= 5;

export const chronus = god({
  id: 'chronus',
  version: 1,
  summary: 'Also wins as soon as five complete towers stand, whoever built them.',
  power: { winsOutright: fiveTowers },
  winText: 'Chronus wins when five complete towers stand, whoever built them.',
  contract: {
    every: {
      Build: {
        ensuresInstead: {
          'building-never-wins': {
            id: 'five-towers-win',
            description: 'If five complete towers stand, he has won.',
            applies: ({ after }) => fiveTowers(after.position.board),
            holds: (played, { seat }) => wonOutright(played) && played.after.result?.winners.join() === seat,
          },
        },
      },
    },
  },
});
