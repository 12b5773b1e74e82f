import { Chance, messageOf, modulesOf, z, type RuleModule } from '@outflank/rules';
import type { CheckedGame } from './checked-game';
import { beforeEffects } from './contracts';
import type { Change, Position } from './position';
import { replaced } from './set-up';
import type { BoardGame } from './shape';

const cell = z.string().max(3);

/** A position as an admin writes it, here and in a rule's examples. */
export const writtenChange = {
  pieces: z
    .record(cell, z.string().max(61))
    .optional()
    .describe("By cell, in place of all the game's own pieces. Its holes stay."),
  levels: z.record(cell, z.int()).optional().describe("By cell, in place of all the game's own levels."),
};

export const gameStateSchema = z.json().optional().describe("In place of the game's own, and of the same shape.");

export const startPositionModule = (game: CheckedGame, plain: Position): RuleModule =>
  modulesOf<BoardGame>(game.spec.id)<Change>({
    id: 'start-position',
    version: 1,
    summary: "Starts from any position on the game's board.",
    parameters: z.strictObject({ ...writtenChange, state: gameStateSchema }),
    example: { pieces: plain.write().pieces },
    keepsSymmetry: true,
    explainRule: () => 'The game starts from a position of its own.',
    strategy: (startsFrom) => ({ startsFrom }),
    check(given, { slots }) {
      const own = game.setup(slots, new Chance(0));
      try {
        replaced(own, given, game.kinds);
        return [];
      } catch (error) {
        return [{ message: messageOf(error) }];
      }
    },
    contract: {
      Start: {
        ensures: [
          {
            id: 'given-position',
            description: 'The position is the given one.',
            holds: (started, given) =>
              replaced(beforeEffects(started), given, game.kinds).equals(beforeEffects(started)),
          },
        ],
      },
    },
  });
