import { ActionIcon, Button, Group, Paper, Text, Title } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { ChevronFirst, ChevronLeft, ChevronRight, RotateCcw } from 'lucide-react';
import { useId, useState, type KeyboardEvent } from 'react';
import { refusalInWords } from '../game/refusal-words';
import { captionOf, describeStep, toDo } from './example-words';
import type { Example, Guide } from './guide';
import { Standing } from './standing';
import { StillBoard } from './still-board';
import classes from './variant.module.css';

/** One example, a move at a time. It opens on its last step, the outcome or the refused move, which shows the rule. */
export function ExampleReplay({ example, rules }: { example: Example; rules: Guide['rules'] }) {
  const { name, steps, refused } = example;
  const last = steps.length - (refused ? 0 : 1);
  const [index, setIndex] = useState(last);
  const headingId = useId();
  const step = steps[Math.min(index, steps.length - 1)];
  if (!step) return null;
  const { state, events } = step;
  const refusal = index === steps.length ? refused : null;
  const ruleOf = (key: string | null) => rules.find((each) => each.key === key);
  const goTo = (to: number): void => setIndex(Math.max(0, Math.min(last, to)));

  function onKeyDown(event: KeyboardEvent): void {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[event.key];
    // On the board itself, these keys go from square to square.
    if (to === undefined || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(to);
  }

  // Not `disabled`, which would drop the keyboard's focus on reaching the start.
  const back = (label: string, Icon: typeof ChevronLeft, to: number) => (
    <ActionIcon
      variant="default"
      size={36}
      aria-label={label}
      title={label}
      aria-disabled={index === 0}
      onClick={() => goTo(to)}
    >
      <Icon size={18} />
    </ActionIcon>
  );
  return (
    <Paper role="group" aria-labelledby={headingId} tabIndex={-1} className={classes.example} onKeyDown={onKeyDown}>
      <div>
        <Text size="xs" c="dimmed" dir="auto">
          {ruleOf(example.rule)?.title}
        </Text>
        <Title order={3} size="h5" id={headingId} dir="auto">
          {name?.trim() ? name : captionOf(example)}
        </Title>
      </div>
      <StillBoard state={refusal ? { ...state, barredMoves: [refusal.move] } : state} events={events} />
      <div className={classes.below}>
        {last > 0 && (
          <Group gap={6} wrap="nowrap" className={classes.controls}>
            {back('Go to the start', ChevronFirst, 0)}
            {back('Previous move', ChevronLeft, index - 1)}
            <Text size="sm" c="dimmed" flex={1} ta="center">
              {index} of {last}
            </Text>
            <Button
              variant="default"
              w="7.25rem"
              px={0}
              aria-label={index === last ? undefined : 'Next move'}
              rightSection={index === last ? <RotateCcw size={16} /> : <ChevronRight size={18} />}
              onClick={() => goTo(index === last ? 0 : index + 1)}
            >
              {index === last ? 'Replay' : 'Next'}
            </Button>
          </Group>
        )}
        <Text size="sm" role="status" className={classes.step} data-refused={refusal ? true : undefined}>
          {refusal ? (
            <>
              <b>
                {capitalised(refusal.seat ?? 'a player')} may not {toDo(refusal.move)}.
              </b>{' '}
              {isolated(
                refusalInWords(refusal, state, ruleOf(refusal.module ?? example.rule)?.text).replace(
                  /^You cannot play [^.]*\. /,
                  '',
                ),
              )}
            </>
          ) : (
            describeStep(step)
          )}
        </Text>
        <Standing state={state} />
      </div>
    </Paper>
  );
}
