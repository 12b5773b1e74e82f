import { byName, commonRuleFields, exampleFields, exampleStateSchema, expectationFields } from '@outflank/rules';
import { expressionSchema, MAX_EXAMPLES, messageSchema, partsSchema, quote, rememberFields, z } from '@outflank/rules';
import type { Met } from '@outflank/rules';
import { TOP } from '../board/board';
import { heightRows } from '../board/height-rows';
import { LARGEST_SIDE } from '../board/space';
import { GAME_VERBS } from '../move';
import { ALL_SEATS } from '../seats';
import { BOTH } from '../written-card';
import { space, team } from './board-fields';
import { MET } from './context';
import { SPACE_LIST } from './values';
import { vocabulary } from './vocabulary';

const MAX_PHASES = 8;
const MAX_TIMES = 8;

/** The actions that every turn knows. `build` stands for `dome` too, wherever actions are listed. */
export const USUAL_ACTIONS: readonly string[] = ['step', 'build', 'dome'];
const RESERVED = [...GAME_VERBS, 'pass', 'resign'].filter((verb) => !USUAL_ACTIONS.includes(verb));

const BY_WHOSE: Met = { has: MET.ownBan, unless: { key: 'whose', is: ['enemy', BOTH], has: MET.enemyBan } };
const BY_MOMENT: Met = { has: MET.turn, unless: { key: 'after', is: ['step', 'build', 'action'], has: MET.afterMove } };

const whose = (what: string) =>
  z.enum(['holder', 'enemy', BOTH]).optional().describe(`On whose turns it ${what}. By default, the holder's.`);

const verb = z
  .string()
  .regex(/^[a-z]{2,20}$/, { error: 'a verb is 2 to 20 small letters', abort: true })
  .refine((text) => !RESERVED.includes(text), {
    error: ({ input }) =>
      input === 'move'
        ? 'A card calls this `step`, though it is played as `move a1 a2`.'
        : `${quote(input)} has a meaning in the game, and cannot be a card's verb.`,
  });

const verbs = z
  .union([verb, partsSchema(verb).min(1)], {
    error: 'it must be `step`, `build`, `dome`, a verb from `actions`, or a list of them',
  })
  .meta({ examples: [...USUAL_ACTIONS], 'x-keys-of': 'actions' });

const effect = (met: Met) =>
  z.strictObject({
    when: expressionSchema('bool', met, 'whether this effect applies. By default it does.').optional(),
    build: expressionSchema(
      SPACE_LIST,
      met,
      'spaces to get a block, even under a worker. An empty one at level 3 gets a dome.',
    ).optional(),
    dome: expressionSchema(SPACE_LIST, met, 'empty spaces to get a dome, at any level.').optional(),
    lower: expressionSchema(SPACE_LIST, met, 'spaces to lose their top block, unless a dome is on it.').optional(),
    remove: expressionSchema(SPACE_LIST, met, 'spaces whose workers leave the game.').optional(),
    force: expressionSchema(
      'space',
      met,
      'the space of a worker to put elsewhere. That is no step, and never wins.',
    ).optional(),
    to: expressionSchema(
      'space',
      met,
      'where it goes, at any height. Nothing happens unless that is empty.',
    ).optional(),
    swap: expressionSchema('space', met, 'the space of a worker to be forced to change places.').optional(),
    with: expressionSchema('space', met, "the space of another side's worker, with which it does.").optional(),
    ...rememberFields('space', met),
  });

const effects = (met: Met) =>
  partsSchema(effect(met)).min(1).describe('Effects, in order. Each sees what the ones before it did.');

const phase = z.strictObject({
  must: verbs.optional().describe('What the holder must do, or a list to choose one from. `build` covers `dome`.'),
  may: verbs.optional().describe('The same, where the holder may pass instead.'),
  name: z
    .string()
    .regex(/^[a-z][a-z-]{0,29}$/, 'a name is up to 30 small letters and hyphens')
    .optional()
    .describe('For the players, and for `phase`. By default, its first verb, as in `build` and then `second-build`.'),
  when: expressionSchema('bool', MET.phase, 'whether the turn has this phase. By default it does.').optional(),
  by: expressionSchema(
    SPACE_LIST,
    MET.phase,
    'the workers that step or build. By default `worker`, or before any step, either.',
  ).optional(),
  times: z
    .union([z.int().min(1).max(MAX_TIMES), z.literal('any')], { error: `it must be 1 to ${MAX_TIMES}, or \`any\`` })
    .optional()
    .describe('How often it is played, until a pass. `any` is for `may: step` alone.'),
  level: z.boolean().optional().describe('Whether its steps must stay on their level.'),
});

const action = z.strictObject({
  when: expressionSchema(
    'bool',
    MET.phase,
    'whether the holder may take the action, in a phase that lists it.',
  ).optional(),
  on: expressionSchema(
    SPACE_LIST,
    MET.phase,
    "the spaces that it can name first. By default a verb names none, a step the phase's workers, and a build the spaces around them.",
  ).optional(),
  to: expressionSchema(
    SPACE_LIST,
    MET.target,
    'the second spaces that it can name, given the first as `space`. For a step, by default, the neighbours at most one level up.',
  ).optional(),
  push: expressionSchema(
    'space',
    MET.push,
    'for a step onto an enemy, where that worker is forced. It must be empty, or the space that is left.',
  ).optional(),
  do: effects(MET.afterMove).optional(),
  message: messageSchema('if they try it otherwise'),
});

const ban = z.strictObject({
  of: verbs.describe('The moves that it is about: `step`, `build` (which covers `dome`), `dome` or a verb.'),
  whose: whose('binds'),
  when: expressionSchema('bool', BY_WHOSE, 'whether the move is illegal, on the board before it.'),
  message: messageSchema('if they try one'),
});

const preference = z.strictObject({
  of: verbs.describe('The moves among which it chooses. Others, and a pass, stay legal.'),
  whose: whose('binds'),
  when: expressionSchema(
    'bool',
    BY_WHOSE,
    'if this is true of any of those that are legal, only such ones stay legal.',
  ).optional(),
  most: expressionSchema(
    'number',
    BY_WHOSE,
    'only the legal ones with the highest value of this stay legal.',
  ).optional(),
  message: messageSchema('if they try another'),
});

const veto = z.strictObject({
  whose: z.enum(['holder', 'enemy', BOTH]).optional().describe("Whose steps it is about. By default, the enemy's."),
  when: expressionSchema('bool', MET.enemyBan, 'whether a step that would win does not, on the board before it.'),
});

const trigger = z.strictObject({
  after: z
    .enum(['step', 'build', 'action', 'moving', 'turn'])
    .describe("An `action` is a verb of the card's own. `moving` is once the turn's steps are over, if it had any."),
  whose: whose("runs. On the enemy's, it runs only `after: turn` and can only `remember`"),
  when: expressionSchema('bool', BY_MOMENT, 'whether it runs. By default it does.').optional(),
  do: effects(BY_MOMENT),
});

const ending = z.strictObject({
  after: z
    .enum(['step', 'build', 'action', 'turn'])
    .optional()
    .describe("When it is judged. By default, after each of the holder's moves and at the end of the turn."),
  whose: whose("is judged. On the enemy's, that is only at the end"),
  when: expressionSchema('bool', BY_MOMENT, 'whether it holds, once the effects have run.'),
  result: z.enum(['win', 'lose', 'draw']).describe('What it means for the holder, or for `who`.'),
  who: expressionSchema(
    'content',
    BY_MOMENT,
    'the seat that wins or loses, with any partner. By default, the holder.',
  ).optional(),
  message: messageSchema('when it ends the game'),
});

const heights = z.union([z.record(space, z.int().min(0).max(TOP)), heightRows], {
  error: "it must be heights from 0 to 3 by space, as in `{ b2: 1 }`, or rows such as '00120'",
});
const domes = z.array(space).max(LARGEST_SIDE ** 2);

const from = z.strictObject({
  holder: z
    .enum(ALL_SEATS)
    .optional()
    .describe('Who holds the card. By default Blue, or every seat if its `seat` says so.'),
  turn: z.enum(ALL_SEATS).optional().describe('The seat whose turn begins. By default, Blue.'),
  heights: heights
    .optional()
    .describe('By space, or as rows with the top rank first, which end at a1. The rest is flat.'),
  domes: domes.optional().describe('The spaces with a dome.'),
  blue: team.optional().describe("Blue's workers. By default, one on a1."),
  white: team.optional().describe("White's workers. By default, one on e5, or on a smaller board in a corner."),
  orange: team.optional().describe("Among three, Orange's workers. By default, one in an empty corner."),
  state: exampleStateSchema.optional().describe("Values of the card's state, as in `then`."),
});

const then = z.strictObject({
  ...expectationFields(ALL_SEATS, MET.turn),
  holds: expressionSchema('bool', MET.turn, 'what must be true, for the holder.').optional(),
  phase: z.string().max(40).optional().describe('The name of the phase that is due.'),
  heights: heights.optional().describe('The heights that these spaces must have.'),
  domes: domes.optional().describe('All the spaces with a dome.'),
  blue: team.optional().describe("All Blue's workers, in any order."),
  white: team.optional().describe("All White's workers."),
  orange: team.optional().describe("All Orange's workers."),
});

const example = z
  .strictObject({
    ...exampleFields,
    from: from.optional().describe('The position to play from. No other card is in play, and there is no draft.'),
    then: then.optional().describe('What must be so after the last move that is accepted.'),
  })
  .omit({ seed: true });

const { summary, state, ensures, ...common } = commonRuleFields(vocabulary, {
  promise: MET.afterMove,
  all: Object.values(MET),
});

/** A card as an admin writes it, before its expressions are checked. */
export const writtenRule = z.strictObject({
  title: z
    .string()
    .trim()
    .min(1)
    .max(40)
    .optional()
    .describe("The card's name for the players. By default, its label."),
  summary,
  seat: z
    .enum([...ALL_SEATS, BOTH])
    .optional()
    .describe("Who holds the card, unless `god-draft`'s pool or `deal` names it. With `both`, each seat holds one."),
  state,
  let: common.let,
  turn: z
    .array(phase)
    .min(1)
    .max(MAX_PHASES)
    .optional()
    .describe("The phases of the holder's turn. By default, `[{ must: step }, { must: build }]`."),
  actions: byName(verb, action)
    .optional()
    .describe(
      "The card's own moves, by their verbs. Under `step`, `build` and `dome`: more such moves than the usual.",
    ),
  bans: partsSchema(ban).optional().describe('Moves that are illegal.'),
  prefer: partsSchema(preference)
    .optional()
    .describe('Moves that must be chosen over others. Each has `when` or `most`.'),
  vetoes: partsSchema(veto).optional().describe('Steps that are legal but do not win.'),
  triggers: partsSchema(trigger)
    .optional()
    .describe('Effects that follow by themselves, in order. No card can forbid them.'),
  endings: partsSchema(ending).optional().describe('Wins, losses and draws, besides the usual.'),
  ensures,
  examples: z.array(example).max(MAX_EXAMPLES).optional().describe('Tests, which every check and publication plays.'),
});

export type WrittenRule = z.infer<typeof writtenRule>;
export type WrittenEffect = z.infer<ReturnType<typeof effect>>;
export type WrittenAction = z.infer<typeof action>;
export type PhaseAsWritten = z.infer<typeof phase>;
export type WrittenExample = z.infer<typeof example>;

/** The actions that a list of verbs stands for. */
export const actionsIn = (written: string | readonly string[]): string[] => [
  ...new Set([written].flat().flatMap((each) => (each === 'build' ? ['build', 'dome'] : each))),
];
