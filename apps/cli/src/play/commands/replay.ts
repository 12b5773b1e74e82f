import { GameHistory, type HistoryStep } from '@outflank/client';
import type { Line } from '../screen';
import type { InputMode, Session } from '../session';
import { findGame } from '../stored/find-game';
import type { PlayEvent } from '../games/open-game';
import { describeEvents, renderGame } from '../view';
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
    const events = words.length > 0 ? await storedEvents(session, words.join(' ')) : session.requireGame().events;
    const history = new GameHistory(events.filter(({ type }) => type !== 'TimeGivenBack'));
    if (history.steps.length === 0) throw new Error('That game has not started, so there is nothing to replay.');
    if (!session.context.interactive) {
      screen.print(history.steps.flatMap((step) => frameOf(step, history)));
      return;
    }
    screen.info(KEYS);
    session.mode = replayMode(session, history);
  },
};

async function storedEvents(session: Session, name: string): Promise<readonly PlayEvent[]> {
  const { client, players } = await session.server();
  return client.games.events(await findGame({ players, screen: session.screen }, 'replay', name));
}

const lengthOf = ({ steps }: GameHistory<PlayEvent>): number => steps.at(-1)?.state.ply ?? 0;

function frameOf(step: HistoryStep<PlayEvent>, history: GameHistory<PlayEvent>): Line[] {
  const { events, state } = step;
  const index = history.steps.indexOf(step);
  const before = history.steps[index - 1]?.state;
  const description = before ? describeEvents(events, state, before).join(' ') : 'The start.';
  const shown = history.steps.slice(0, index + 1).flatMap((each) => each.events);
  return [
    `Ply ${state.ply} of ${lengthOf(history)}. ${description}`,
    ...renderGame(state, { mySeats: [], events: shown }),
  ];
}

function replayMode({ screen }: Session, history: GameHistory<PlayEvent>): InputMode {
  const { steps } = history;
  let at = 0;
  const goTo = (index: number): void => {
    const step = steps[index];
    if (!step) {
      screen.info(`This game runs from ply 0 to ${lengthOf(history)}. q quits the replay.`);
      return;
    }
    at = index;
    screen.print(frameOf(step, history));
  };
  goTo(0);
  return {
    prompt: () => `replay ${steps[at]?.state.ply ?? 0}/${lengthOf(history)}> `,
    handle(line) {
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
