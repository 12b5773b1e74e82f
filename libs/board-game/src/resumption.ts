import {
  memoryMisfit,
  messageOf,
  moduleIdOf,
  quote,
  sameJson,
  type Memory,
  type ResumptionCheck,
} from '@outflank/rules';
import { changeIn, tintsIn } from './answers';
import type { CheckedGame } from './checked-game';
import { positionSchema } from './events';
import { Position, type WrittenPosition } from './position';
import { RULE, type RuleLanguage } from './rule/language';
import type { WrittenRule } from './rule/schema';
import { laidOut } from './set-up';
import type { SharedSlots } from './shape';

/** Only the game knows what its state may be, so it is asked for the moves there. */
function positionFault(game: CheckedGame, { start, memory }: Parameters<ResumptionCheck>[0], slots: SharedSlots) {
  const written = positionSchema.safeParse(start.position).data as WrittenPosition | undefined;
  if (!written) return `It is not a position of ${game.spec.title}.`;
  const situation = laidOut(game, slots);
  const frameOf = ({ pieces: _, levels: __, state: ___, tints: ____, ...frame }: WrittenPosition): object => frame;
  if (!sameJson(frameOf(written), frameOf(situation.position.write())))
    return 'Its board, seats or kinds of piece are not those that its rules give.';
  try {
    changeIn({ ...written }, situation.position, game.kinds);
    tintsIn(written.tints ?? {}, situation.position);
    const position = Position.read(written);
    game.moves({ ...situation, position, memory: memory as Memory, turn: start.next ?? situation.turn });
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

export function resumptionCheckOf(game: CheckedGame, { readRule }: RuleLanguage): ResumptionCheck {
  return (resumes, kernelSlots, instances) => {
    const [memory, slots] = [resumes.memory as Memory, kernelSlots as SharedSlots];
    const fault = positionFault(game, resumes, slots);
    if (fault !== null) return fault;
    const stray = Object.keys(memory).find((key) => !instances.some((each) => each.key === key));
    if (stray !== undefined) return `It keeps a state for ${quote(stray)}, which is not among its rules.`;
    const { grid } = laidOut(game, slots).position;
    for (const { key, parameters, self } of instances.filter((each) => moduleIdOf(each.key) === RULE)) {
      const { state } = readRule(parameters as WrittenRule, self).reading;
      const misfit = memoryMisfit(state, memory, slots.seats, (cell) => grid.has(cell));
      if (misfit !== null) return `The state of ${quote(key)} does not fit that rule. ${misfit}`;
    }
    return null;
  };
}
