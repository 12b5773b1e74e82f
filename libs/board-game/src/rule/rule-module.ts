import { costObjections, describeVocabulary, explainEnding, modulesOf, quote } from '@outflank/rules';
import { ruleParameters, shownState, type RuleModule } from '@outflank/rules';
import type { CheckedGame } from '../checked-game';
import { laidOut } from '../set-up';
import type { BoardGame } from '../shape';
import { allSeatsOf } from '../spec';
import { boundsOf, RULE, type RuleLanguage } from './language';
import { ruleSchema, type WrittenRule } from './schema';
import { STARTER_PARTS } from './starter-parts';

export const ruleModule = (game: CheckedGame, { vocabulary, readRule }: RuleLanguage): RuleModule =>
  modulesOf<BoardGame>(game.spec.id)<WrittenRule>({
    id: RULE,
    version: 1,
    summary:
      'A rule written as data, with its own state, bans, actions, triggers, endings, scores, promises and examples.',
    parameters: ruleParameters(ruleSchema(vocabulary, allSeatsOf(game.spec)), readRule).meta({
      'x-vocabulary': describeVocabulary(vocabulary),
      'x-parts': STARTER_PARTS,
    }),
    example: {
      summary: 'After a move that ends in a corner, the mover goes again.',
      triggers: [{ after: 'move', when: 'isCorner', do: [{ next: 'seat' }] }],
    },
    repeatable: true,
    keepsSymmetry: (_, written, self) => readRule(written, self).keepsSymmetry,
    explainRule: ({ summary }) => summary,
    explainResult: explainEnding,
    shows: ({ memory, seats }, written, self) => shownState(readRule(written, self).reading.state, memory, seats),
    strategy: (written, self) => readRule(written, self).strategy,
    contract: (written, self) => readRule(written, self).contract,
    examples: (written, self) => readRule(written, self).examples,
    parts: (written, self) => readRule(written, self).reading.parts,

    check(written, { slots, self, repeats }) {
      const { cells, reading } = readRule(written, self);
      const { grid } = laidOut(game, slots).position;
      const stray = cells.find(({ cell }) => !grid.has(cell));
      const bounds = boundsOf(game, slots);
      const work = repeats.map(
        (each) => [each.self.key, readRule(each.parameters, each.self).reading.work(bounds)] as const,
      );
      return [
        ...(stray ? [{ message: `${quote(stray.cell)} is not on this board.`, path: stray.path }] : []),
        ...costObjections(new Map(work), self.key),
        ...reading.costlyExamples(bounds),
      ];
    },
  });
