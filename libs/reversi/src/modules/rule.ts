import { costObjections, describeVocabulary, explainEnding, ruleParameters, shownState } from '@outflank/rules';
import { costsOf } from '../rule/move-cost';
import { readRule } from '../rule/read-rule';
import { writtenRule, type WrittenRule } from '../rule/schema';
import { STARTER_PARTS } from '../rule/starter-parts';
import { vocabulary } from '../rule/vocabulary';
import { offBoardMessage } from '../set-up';
import { reversiModule, RULE } from '../shape';
import { SIZE_SLOTS } from '../slots';

export const rule = reversiModule<WrittenRule>({
  id: RULE,
  version: 1,
  summary:
    'A rule written as data, with its own state, bans, actions, triggers, endings, scores, promises and examples.',
  parameters: ruleParameters(writtenRule, readRule).meta({
    'x-vocabulary': describeVocabulary(vocabulary),
    'x-parts': STARTER_PARTS,
  }),
  example: {
    summary: 'After placing in a corner, the mover goes again.',
    triggers: [{ after: 'placement', when: 'isCorner', do: [{ next: 'seat' }] }],
  },
  repeatable: true,
  keepsSymmetry: (_, written, self) => readRule(written, self).keepsSymmetry,
  explainRule: ({ summary }) => summary,
  shows: ({ memory, seats }, written, self) => shownState(readRule(written, self).reading.state, memory, seats),
  strategy: (written, self) => readRule(written, self).strategy,
  contract: (written, self) => readRule(written, self).contract,
  examples: (written, self) => readRule(written, self).examples,
  parts: (written, self) => readRule(written, self).reading.parts,

  check(written, { slots, self, repeats }) {
    const offBoard = readRule(written, self).squares.flatMap(({ square, path }) => {
      const message = offBoardMessage([square], slots.size);
      return message === null ? [] : [{ message, path, against: SIZE_SLOTS }];
    });
    const { bounds, work } = costsOf(
      slots,
      repeats.map((each) => readRule(each.parameters, each.self).reading),
    );
    return [
      ...offBoard.slice(0, 1),
      ...costObjections(work, self.key),
      ...readRule(written, self).reading.costlyExamples(bounds),
    ];
  },
  explainResult: explainEnding,
});
