import { capitalised, type Act, type Change, type GameEvent, type Situation } from '@outflank/rules';
import { TOP } from '../board/board';
import { nameOf } from '../board/space';
import { commonFieldsOf, ownEffectsIn, usesIn } from '../events';
import { turnOptionsOf, turnOptionsWithout } from '../flow/turn-options';
import type { Santorini } from '../shape';
import { isTurnStage } from '../stage';
import { applyEffect, type Effect } from '../turn/effect';
import { DEFAULT_PHASES } from '../turn/turn-rules';
import { lastPowerOf } from '../uses';
import { plyOf } from '../written-card';

function described(effect: Effect): Omit<Act, 'rule'> | null {
  if ('from' in effect) {
    const [from, to] = [nameOf(effect.from), nameOf(effect.to)];
    const verb = effect.type === 'WorkerForced' ? 'forced' : 'moved';
    return { text: `${verb} ${capitalised(effect.owner)}'s worker from ${from} to ${to}`, places: [from, to] };
  }
  if (!('space' in effect)) return null;
  const deeds = {
    WorkerPlaced: 'placed a worker on',
    WorkerRemoved: 'removed the worker on',
    BlockBuilt: 'built a block on',
    DomeBuilt: 'built a dome on',
    BlockRemoved: 'took a block off',
  };
  return { text: `${deeds[effect.type]} ${nameOf(effect.space)}`, places: [nameOf(effect.space)] };
}

/** The cards that kept a step up to the top from winning. */
function vetoActs(before: Situation<Santorini>, move: string): Act[] {
  const { rules, soFar, index, offered } = turnOptionsOf(before);
  const action = offered.get(move);
  const [first] = action?.effects ?? [];
  const step = first?.type === 'WorkerMoved' ? applyEffect(soFar, first).step : null;
  if (!action || !step || rules.isExtra || step.rise <= 0 || soFar.board.heightOf(step.to) !== TOP) return [];
  const ply = plyOf(action, soFar, rules.labelOf(index));
  return [rules.own ?? [], ...rules.opposing]
    .flat()
    .filter(({ power, written, seat }) => (seat !== before.turn && power.vetoes?.(step)) || written?.vetoes(ply, seat))
    .map(({ self }) => ({
      rule: self.key,
      text: `cancelled the win on ${nameOf(step.to)}`,
      places: [nameOf(step.to)],
    }));
}

const isUsual = (phase: string): boolean => DEFAULT_PHASES.some(({ name }) => name === phase);

/** Only the mover's card can add a move or a phase, or change the board. */
function turnActs({ before, events, after }: Change<Santorini>): Act[] {
  if (!before || !isTurnStage(before.position.stage)) return [];
  const [move = ''] = events.flatMap((event) => commonFieldsOf(event).move ?? []);
  const rule = lastPowerOf(before.position, before.turn);
  if (!rule) return vetoActs(before, move);

  const effects = ownEffectsIn(events, after.position.board);
  const isAdded =
    move !== '' &&
    !turnOptionsWithout(before, rule)
      .candidates()
      .some((each) => each.move === move);
  const { stage } = after.position;
  const isFurther = after.turn === before.turn && isTurnStage(stage) && (stage.optional || !isUsual(stage.phase));
  const own = [
    isAdded ? { text: `gave the move ${move}`, places: [] } : null,
    // A step's or a build's first effect is the move itself.
    ...effects.slice(/^(move|build|dome) /.test(move) ? 1 : 0).map(described),
    isFurther ? { text: `${stage.optional ? 'offers' : 'adds'} the phase \`${stage.phase}\``, places: [] } : null,
  ];
  return [...own.flatMap((act) => (act ? { rule, ...act } : [])), ...vetoActs(before, move)];
}

function powerActs(event: GameEvent): Act[] {
  const uses = usesIn(event);
  if (!uses) return [];
  const each = Object.entries(uses).map(([seat, cards]) => `${capitalised(seat)} with ${cards.at(-1) ?? 'no power'}`);
  return [{ rule: (event.data as { card: string }).card, text: `left ${each.join(' and ')}`, places: [] }];
}

export const acts = (change: Change<Santorini>): Act[] => [...turnActs(change), ...change.events.flatMap(powerActs)];
