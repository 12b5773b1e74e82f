import { quote } from '../problem';
import { situationOf, withSeed, type Operation, type CommandContext } from './operation';
import { neverStuck, plyCounted, turnPreconditions, type TurnCommand } from './shared-clauses';

export interface Play extends TurnCommand {
  readonly type: 'Play';
  readonly move: string;
}

const moveOf = ({ command, rules }: CommandContext<Play>): unknown =>
  rules.gameType.parseMove(command.move, rules.slots);

export const play: Operation<Play> = {
  summary: 'Makes a move for the seat on turn.',
  preconditions: [
    ...turnPreconditions,
    {
      id: 'unreadable-move',
      description: "The move is written in the game type's notation.",
      holds: (context) => moveOf(context) !== null,
      explain: ({ command: { move }, rules }) =>
        /^\s*pass\s*$/i.test(move)
          ? 'Pass is a command of its own: send it instead of Play.'
          : `${quote(move)} is not a move. Write ${rules.gameType.moveSyntax(rules.slots)}.`,
    },
  ],
  postconditions: [plyCounted, neverStuck],
  ruleContracts: (context) => {
    const { game, rules } = context;
    const move = moveOf(context);
    return {
      names: rules.gameType.operationsOf?.(move) ?? ['Play'],
      context: Object.assign(situationOf(game, rules), { move }),
    };
  },
  perform: (context, chance) =>
    withSeed(context.rules.gameType.play(situationOf(context.game, context.rules), moveOf(context), chance), chance),
};
