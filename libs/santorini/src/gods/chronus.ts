import { Board, god, goesOn, inExtraTurn, wonOutright } from '../card-kit';

const fiveTowers = (board: Board): boolean => board.spaces.filter((space) => board.hasTower(space)).length >= 5;

export const chronus = god({
  id: 'chronus',
  version: 1,
  summary: 'Also wins as soon as five complete towers stand, whoever built them.',
  anyBoard: true,
  power: { winsOutright: fiveTowers },
  winText: 'Chronus wins when five complete towers stand, whoever built them.',
  contract: {
    every: {
      Build: {
        ensuresInstead: {
          'building-never-wins': {
            id: 'five-towers-win',
            description: 'If five complete towers stand, he has won, unless an extra turn goes on.',
            applies: (played) => fiveTowers(played.after.position.board) && !(inExtraTurn(played) && goesOn(played)),
            holds: (played, { seat }) => wonOutright(played) && played.after.result?.winners.join() === seat,
          },
        },
      },
    },
  },
});
