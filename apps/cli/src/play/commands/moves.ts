import { capitalised } from '@outflank/client';
import { MOVE_HELP, uiOf } from '../game-types';
import type { Session } from '../session';
import type { Hint } from '../games/open-game';
import { MemoryGame } from '../games/memory-game';
import { ServerGame } from '../games/server-game';
import type { PlayCommand } from './command';
import { showChoices } from './show';
import { botNames } from './set-up';

/** The next word of each legal move that begins with these. */
export function completeMove({ current }: Session, before: readonly string[]): string[] {
  return (current?.state.legalMoves ?? [])
    .map((move) => move.split(' '))
    .filter((words) => before.every((word, index) => words[index] === word))
    .flatMap((words) => words[before.length] ?? []);
}

export const play: PlayCommand = {
  name: 'play',
  alias: 'p',
  usage: '<move>',
  summary: 'Makes a move, such as play d3.',
  details: [
    ...MOVE_HELP,
    'In any other game: a move as `target` lists it, or the cells that make it.',
    "A rule's action is its verb and squares, such as wall c3. If the verb is also a command, put play before it.",
    'The word play may be left out, and so may a verb that the stage makes plain.',
  ],
  words: [1, Infinity],
  complete: completeMove,
  run(session, { words }) {
    const current = session.requireGame();
    if (words.join(' ').toLowerCase() === 'pass') return current.play('pass');
    const { state, dataRules } = current;
    const ui = uiOf(state.gameType);
    const move = ui.readMove(words, state, dataRules.verbs);
    // A move that was listed only in summary is picked a square at a time.
    const isBegun = ui.summarizeMoves && !state.legalMoves?.includes(move) && showChoices(session, move);
    return isBegun ? undefined : current.play(move);
  },
};

export const pass: PlayCommand = {
  name: 'pass',
  summary: 'Passes when you have no move or the rules allow it, or declines an optional step.',
  run: (session) => session.requireGame().play('pass'),
};

export const undo: PlayCommand = {
  name: 'undo',
  summary: "Takes back your last move in a game in memory, and the bots' replies.",
  run(session) {
    const game = session.requireGame();
    if (!(game instanceof MemoryGame))
      throw new Error('A stored game keeps every move. To try others in memory: save FILE, and then load FILE.');
    session.screen.info(`Took back ${game.undo().join(', ')}.`);
    session.show();
  },
};

export const resign: PlayCommand = {
  name: 'resign',
  summary: 'Gives up the game.',
  run: (session) => session.requireGame().resign(),
};

export const claim: PlayCommand = {
  name: 'claim',
  summary: 'Puts out a player who has stayed away from a stored game that has no clock.',
  details: ['The server sets how long they have to move. If you ask too early, it says when you can.'],
  run(session) {
    const game = session.requireGame();
    if (!(game instanceof ServerGame)) throw new Error('Only a stored game can be claimed, and this one is in memory.');
    return game.claim();
  },
};

export const hint: PlayCommand = {
  name: 'hint',
  usage: '[bot]',
  summary: 'Asks a bot for a move. The strongest answers unless you name another.',
  words: [0, 1],
  flags: { bot: { value: 'BOT', about: 'the same as naming it' } },
  complete: botNames,
  async run(session, args) {
    const current = session.requireGame();
    const side = capitalised(current.state.turn ?? '');
    const answer = await current.hint(args.flag('bot') ?? args.words[0]);
    session.screen.info(`Hint for ${side} from ${answer.bot.id}: ${answer.move}${describeEvaluation(answer)}`);
  },
};

function describeEvaluation({ evaluation, unit, exact }: Hint): string {
  if (evaluation === null || unit === null) return '';
  const signed = `${evaluation > 0 ? '+' : ''}${Math.round(evaluation * 10) / 10}`;
  const worth = unit === 'win-chance' ? `${Math.round(evaluation * 100)}% to win` : `${signed} ${unit}`;
  return ` (${exact ? 'exactly' : 'about'} ${worth})`;
}
