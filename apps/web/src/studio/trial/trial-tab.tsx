import { Text } from '@mantine/core';
import { useState } from 'react';
import { rulesInForce } from '../draft/definition';
import { drafts } from '../draft/drafts';
import type { ExpressionCursor } from '../draft/expression-cursor';
import type { Check } from '../draft/use-check';
import type { OpenDraft } from '../draft/use-draft';
import { addExample } from '../examples/add-example';
import { nameOfExample, STATUS_WORDS } from '../examples/examples';
import type { TrialRules } from '../results/trial-rules';
import { OwnRules } from './rule-link';
import { TrialBoard } from './trial-board';
import type { TrialGame } from './trial-game';
import classes from './trial.module.css';

interface Props {
  readonly draft: OpenDraft;
  readonly check: Check;
  readonly rules: TrialRules;
  /** Whether the draft as it stands cannot be played. */
  readonly isBroken: boolean;
  readonly game: TrialGame;
  readonly onChange: (game: TrialGame) => void;
  readonly cursor: ExpressionCursor | null;
}

/** The trial board, under a line that says what is on it. */
export function TrialTab({ draft, check, rules, isBroken, game, onChange, cursor }: Props) {
  const [definition, setDefinition] = useState(draft.definition ?? {});
  if (draft.definition && draft.definition !== definition) setDefinition(draft.definition);
  const example = check.examples.find(({ rule, index }) => rule === game.example?.rule && index === game.example.index);
  const note = game.rules
    ? 'This game is under other rules than those on this page.'
    : isBroken
      ? check.resolved
        ? 'These are the last rules that worked.'
        : 'This is the game without your rules, until they work.'
      : example && `${nameOfExample(example)} (${STATUS_WORDS[example.status]})`;
  return (
    <div className={classes.frame}>
      <Text size="xs" c="dimmed" mt={-16} mih="calc(1lh + 4px)" py={2}>
        {note}
      </Text>
      <OwnRules value={Object.keys(rulesInForce(definition, {}))}>
        <TrialBoard
          game={game}
          onChange={onChange}
          rules={rules}
          definition={definition}
          isCurrent={!isBroken && !game.rules}
          cursor={cursor}
          example={example}
          onExample={(...made) => {
            // The admin may have typed on while the example was being made.
            const { text, message } = addExample(drafts.get()[draft.path]?.text ?? draft.text, ...made);
            draft.write(text);
            return message;
          }}
        />
      </OwnRules>
    </div>
  );
}
