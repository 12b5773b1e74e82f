import { GameHistory, type Step } from '@outflank/client';
import type { Line } from '../screen';
import type { Mode, Session } from '../session';
import { findGame } from '../stored/find-game';
import type { TableEvent } from '../tables/table';
import { storyOf, viewOf } from '../view';
import type { PlayCommand } from './command';

const KEYS = 'Enter or n goes on, b goes back, a number goes to that ply, e to the end, and q quits.';

export const replay: PlayCommand = {
  name: 'replay',
  usage: '[name]',
  summary: 'Steps through this game, or a stored one.',
  details: [KEYS, 'With piped commands it prints every step.'],
  words: [0, Infinity],
  async run(session, { words }) {
    const { screen } = session;
    const history = new GameHistory(
      words.length > 0 ? await eventsOf(session, words.join(' ')) : session.requireTable().events,
    );
    if (history.steps.length === 0) throw new Error('That game has not started, so there is nothing to replay.');
    if (!session.surroundings.interactive) {
      screen.say(history.steps.flatMap((step) => frameOf(step, history)));
      return;
    }
    screen.info(KEYS);
    session.mode = stepping(session, history);
  },
};

async function eventsOf(session: Session, name: string): Promise<readonly TableEvent[]> {
  const { client } = await session.server();
  return client.games.events(await findGame({ client, screen: session.screen }, 'replay', name));
}

const lengthOf = ({ steps }: GameHistory<TableEvent>): number => steps.at(-1)?.state.ply ?? 0;

function frameOf(step: Step<TableEvent>, history: GameHistory<TableEvent>): Line[] {
  const { events, state } = step;
  const story = step === history.steps[0] ? 'The start.' : storyOf(events, state).join(' ');
  return [`Ply ${state.ply} of ${lengthOf(history)}. ${story}`, ...viewOf(state, { mine: [] })];
}

function stepping({ screen }: Session, history: GameHistory<TableEvent>): Mode {
  const { steps } = history;
  let at = 0;
  const goTo = (index: number): void => {
    const step = steps[index];
    if (!step) {
      screen.info(`This game runs from ply 0 to ${lengthOf(history)}. q quits the replay.`);
      return;
    }
    at = index;
    screen.say(frameOf(step, history));
  };
  goTo(0);
  return {
    prompt: () => `replay ${steps[at]?.state.ply ?? 0}/${lengthOf(history)}> `,
    take(line) {
      const word = line.trim().toLowerCase();
      if (['q', 'quit', 'exit'].includes(word)) return false;
      if (['', 'n', 'next'].includes(word)) goTo(at + 1);
      else if (['b', 'back'].includes(word)) goTo(at - 1);
      else if (['e', 'end'].includes(word)) goTo(steps.length - 1);
      else if (/^\d+$/.test(word)) goTo(steps.findIndex((step) => step === history.atPly(Number(word))));
      else screen.error(`This is a replay. ${KEYS}`);
      return true;
    },
  };
}
