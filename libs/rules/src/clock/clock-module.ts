import { z } from 'zod';
import { modulesOf, type ModuleClause, type RuleModule } from '../rule-module';
import type { GameShape, Passed } from '../situation';
import { awaitsFirstMove, deadlineOf } from './clock';

const YEAR = 365 * 24 * 3600;

const parameters = z.strictObject({
  initialSeconds: z.number().min(0.1).max(YEAR).describe('What each seat has at the start.'),
  incrementSeconds: z.number().min(0).max(YEAR).default(0).describe('Added after each of its turns.'),
});

const inMs = (seconds: number): number => Math.round(seconds * 1000);

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

function timeInWords(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? ['second', 1];
  return `${seconds / size} ${unit}${seconds === size ? '' : 's'}`;
}

const moverCharged: ModuleClause<Passed, z.infer<typeof parameters>> = {
  id: 'mover-charged',
  description:
    'The mover has lost the time that it took, no other seat has lost any, and none has gained more than one increment.',
  holds: (passed, { incrementSeconds }) => {
    const { clock, turn, now, after } = passed;
    const charged = awaitsFirstMove(passed) ? null : turn;
    return passed.seats.every((seat) => {
      const had = clock?.remainingMs[seat] ?? NaN;
      const gained =
        (after.clock?.remainingMs[seat] ?? NaN) - (seat === charged ? Math.min(had, deadlineOf(passed) - now) : had);
      return gained === 0 || gained === inMs(incrementSeconds);
    });
  },
};

/**
 * The `clock` module of a game type. Version 1 adds the increment only when the seat changes, so the versions differ
 * only in a game type that has `endsTurn`.
 */
export function clockModule(gameType: string, version: 1 | 2 = 2): RuleModule {
  return modulesOf<GameShape>(gameType)({
    id: 'clock',
    version,
    summary: 'Each seat has a clock, which runs while it is on turn. A seat whose time runs out loses.',
    parameters,
    example: { initialSeconds: 300, incrementSeconds: 3 },
    keepsSymmetry: true,
    explainRule: ({ initialSeconds, incrementSeconds }) =>
      `Each player has ${timeInWords(initialSeconds)}${incrementSeconds > 0 ? `, and gains ${timeInWords(incrementSeconds)} after each turn` : ''}. Whoever runs out of time loses.`,
    strategy: ({ initialSeconds, incrementSeconds }) => ({
      timeControl: {
        initialMs: inMs(initialSeconds),
        incrementMs: inMs(incrementSeconds),
        countsEveryTurn: version > 1,
      },
    }),
    contract: {
      Start: {
        ensures: [
          {
            id: 'clock-started',
            description:
              'Unless the game is over or clocks wait for a first move, the seat on turn has the initial time from now.',
            holds: ({ after, now }, { initialSeconds }) =>
              after.turn === null || awaitsFirstMove(after) || deadlineOf(after) === now + inMs(initialSeconds),
          },
        ],
      },
      Play: { ensures: [moverCharged] },
      Pass: { ensures: [moverCharged] },
    },
  });
}
