import { capitalised } from '@outflank/client';
import { faceOf } from '../game-types';
import type { Session } from '../session';
import type { Hint } from '../tables/table';
import type { PlayCommand } from './command';
import { botNames } from './set-up';

/** The next word of each legal move that begins with these. */
export function completeMove({ table }: Session, before: readonly string[]): string[] {
  return (table?.state.legalMoves ?? [])
    .map((move) => move.split(' '))
    .filter((words) => before.every((word, index) => words[index] === word))
    .flatMap((words) => words[before.length] ?? []);
}

export const play: PlayCommand = {
  name: 'play',
  alias: 'p',
  usage: '<move>',
  summary: 'Makes a move: play 3 4, play 34, play 3d and play d3 are all row 3, column 4.',
  details: [
    'In Santorini: place c3, move c3 d4, build d3, dome d3, and the verbs of the draft and the cards.',
    'The word play may be left out, and so may a verb that the stage makes plain.',
  ],
  words: [1, Infinity],
  complete: completeMove,
  run(session, { words }) {
    const table = session.requireTable();
    const isPass = words.join(' ').toLowerCase() === 'pass';
    return table.play(isPass ? 'pass' : faceOf(table.state.gameType).readMove(words, table.state));
  },
};

export const pass: PlayCommand = {
  name: 'pass',
  summary: 'Passes when you have no move, or declines an optional step.',
  run: (session) => session.requireTable().play('pass'),
};

export const resign: PlayCommand = {
  name: 'resign',
  summary: 'Gives up the game.',
  run: (session) => session.requireTable().resign(),
};

export const hint: PlayCommand = {
  name: 'hint',
  usage: '[bot]',
  summary: 'Asks a bot for a move. The strongest answers unless you name another.',
  words: [0, 1],
  flags: { bot: { value: 'BOT', about: 'the same as naming it' } },
  complete: botNames,
  async run(session, call) {
    const table = session.requireTable();
    const side = capitalised(table.state.turn ?? '');
    const answer = await table.hint(call.flag('bot') ?? call.words[0]);
    session.screen.info(`Hint for ${side} from ${answer.bot.id}: ${answer.move}${opinionOf(answer)}`);
  },
};

function opinionOf({ evaluation, unit, exact }: Hint): string {
  if (evaluation === null || unit === null) return '';
  const signed = `${evaluation > 0 ? '+' : ''}${Math.round(evaluation * 10) / 10}`;
  const worth = unit === 'win-chance' ? `${Math.round(evaluation * 100)}% to win` : `${signed} ${unit}`;
  return ` (${exact ? 'exactly' : 'about'} ${worth})`;
}
