import { canonical, type Schemas, type Variant } from '@outflank/client';
import { Paper, Stack, Tabs, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type Ref } from 'react';
import { server } from '../../session/server';
import { Empty, ErrorAlert, Loading } from '../../shell/states';
import { isSame, rulesOf, type Finding } from '../draft/definition';
import type { Check } from '../draft/use-check';
import type { OpenDraft } from '../draft/use-draft';
import type { Inheritance } from '../draft/use-inheritance';
import classes from '../studio.module.css';
import { Contract } from './contract';
import { Findings } from './findings';
import { Playtest } from './playtest';
import { Revisions } from './revisions';
import { newSeed, TrialBoard, type TrialGame } from './trial-board';
import { flattened } from './trial-rules';
import { usePlaytest } from './use-playtest';

interface Props {
  readonly draft: OpenDraft;
  readonly check: Check;
  readonly inheritance: Inheritance;
  readonly history: Schemas['RevisionListDto'] | undefined;
  /** The revision on show, while the draft is untouched. */
  readonly published: Variant | undefined;
  readonly isOutdated: boolean;
  readonly ref: Ref<HTMLDivElement>;
  readonly tab: string | null;
  readonly onTab: (tab: string | null) => void;
}

export function ResultsPane({ draft, check, inheritance, history, published, isOutdated, ref, tab, onTab }: Props) {
  const { playable, report } = check;
  const live = published?.missing.length === 0 ? published : undefined;
  const drafted = playable?.report.variant ? flattened(playable.report.variant) : {};
  const rules = { definition: live ? flattened(live) : drafted, variant: live?.name };
  const { definition } = rules;
  const contracts = useQuery({
    queryKey: ['contracts', live?.name, live?.revision],
    queryFn: () => server.variants.contracts(live?.name ?? ''),
    enabled: live !== undefined && tab === 'contract',
  });
  const operations = (live ? contracts.data : playable?.report)?.operations;
  const playtest = usePlaytest(draft.path, inheritance.gameType);
  const [firstSeed] = useState(newSeed);
  // Moves belong to the rules under which they were made, so an edit starts the trial again.
  const [held, setHeld] = useState<{ game: TrialGame; under: string }>();
  const under = canonical(definition);
  const game = held?.under === under ? held.game : { ...rules, seed: firstSeed, moves: [], ply: 0 };
  const setGame = (next: TrialGame): void =>
    setHeld({ under, game: next.moves.length > 0 ? next : { ...next, ...rules } });
  function show(next: TrialGame): void {
    setGame(next);
    onTab('try');
  }
  // It stops short of the move that fails, which the board then points out.
  const showFinding = ({ moves = [], seed = firstSeed }: Finding): void =>
    show({ definition: drafted, seed, moves, ply: Math.max(0, moves.length - 1) });
  const isBroken = !live && (!draft.definition || (report !== undefined && !report.operations));

  function view() {
    if (tab === 'revisions' && history)
      return <Revisions history={history} draft={draft} check={check} isOutdated={isOutdated} />;
    if (!live && !playable)
      return isBroken || check.error ? <Empty title="Mend the rules to see them play" /> : <Loading />;
    if (tab === 'playtest')
      return (
        <Playtest playtest={playtest} rules={rules} isValid={live !== undefined || report?.ok === true} onShow={show} />
      );
    if (tab === 'contract' && !operations)
      return contracts.error ? <ErrorAlert error={contracts.error} /> : <Loading />;
    const isBehind = tab === 'try' && !isSame(game.definition, definition);
    return (
      <>
        {(isBroken || isBehind) && (
          <Text size="sm" c="dimmed" mb="sm">
            {isBehind
              ? 'This game is under other rules than those on this page.'
              : 'These are the last rules that worked.'}
          </Text>
        )}
        {tab === 'try' ? (
          <TrialBoard game={game} onChange={setGame} />
        ) : (
          <Contract operations={operations ?? []} rules={rulesOf(definition)} inheritance={inheritance} />
        )}
      </>
    );
  }

  return (
    <Stack
      ref={ref}
      component="section"
      aria-label="Results"
      gap="sm"
      className={classes.results}
      data-follows={tab === 'try' || undefined}
    >
      <Findings draft={draft} check={check} onShow={showFinding} />
      <Paper>
        <Tabs value={tab} onChange={onTab}>
          <Tabs.List>
            <Tabs.Tab value="try">Try</Tabs.Tab>
            <Tabs.Tab value="contract">Contract</Tabs.Tab>
            <Tabs.Tab value="playtest">Playtest</Tabs.Tab>
            {history && <Tabs.Tab value="revisions">Revisions</Tabs.Tab>}
          </Tabs.List>
          <Tabs.Panel value={tab ?? ''} p="md">
            {view()}
          </Tabs.Panel>
        </Tabs>
      </Paper>
    </Stack>
  );
}
