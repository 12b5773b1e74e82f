import type { Schemas } from '@outflank/client';
import { Paper, Stack, Tabs, Text } from '@mantine/core';
import { useState } from 'react';
import { Empty, Loading } from '../../shell/states';
import { canonical, isSame, rulesPart, rulesInForce, type Finding } from '../draft/definition';
import type { Check } from '../draft/use-check';
import type { OpenDraft } from '../draft/use-draft';
import type { Inheritance } from '../draft/use-inheritance';
import classes from '../studio.module.css';
import { Contract } from './contract';
import { Findings } from './findings';
import { Playtest } from './playtest';
import { Revisions } from './revisions';
import { newSeed, TrialBoard, type TrialGame } from './trial-board';
import { usePlaytest } from './use-playtest';

interface Props {
  readonly draft: OpenDraft;
  readonly check: Check;
  readonly inheritance: Inheritance;
  readonly history: Schemas['RevisionListDto'] | undefined;
  readonly tab: string | null;
  readonly onTab: (tab: string | null) => void;
}

export function ResultsPane({ draft, check, inheritance, history, tab, onTab }: Props) {
  const { playable, report } = check;
  const definition = rulesPart(playable?.definition ?? {});
  const playtest = usePlaytest();
  const [firstSeed] = useState(newSeed);
  // Moves belong to the rules under which they were made, so an edit starts the trial again.
  const [held, setHeld] = useState<{ game: TrialGame; under: string }>();
  const under = canonical(definition);
  const game = held?.under === under ? held.game : { definition, seed: firstSeed, moves: [], ply: 0 };
  const setGame = (next: TrialGame): void =>
    setHeld({ under, game: next.moves.length > 0 ? next : { ...next, definition } });
  function show(next: TrialGame): void {
    setGame(next);
    onTab('try');
  }
  // It stops short of the move that fails, which the board then points out.
  const showFinding = ({ moves = [], seed = firstSeed }: Finding): void =>
    show({ definition, seed, moves, ply: Math.max(0, moves.length - 1) });
  const isBroken = !draft.definition || (report !== undefined && !report.operations);

  function view() {
    if (tab === 'revisions' && history) return <Revisions history={history} draft={draft} />;
    if (!playable) return isBroken || check.error ? <Empty title="Mend the rules to see them play" /> : <Loading />;
    if (tab === 'playtest')
      return (
        <Playtest
          playtest={playtest}
          definition={definition}
          isValid={report?.ok === true}
          gameType={inheritance.gameType}
          onShow={show}
        />
      );
    const isBehind = tab === 'try' && !isSame(game.definition, definition);
    return (
      <>
        {(isBroken || isBehind) && (
          <Text size="sm" c="dimmed" mb="sm">
            {isBehind ? 'This game is under the rules that were playtested.' : 'These are the last rules that worked.'}
          </Text>
        )}
        {tab === 'try' ? (
          <TrialBoard game={game} onChange={setGame} />
        ) : (
          <Contract
            operations={playable.report.operations ?? []}
            rules={rulesInForce(definition, inheritance.inherited)}
            inheritance={inheritance}
          />
        )}
      </>
    );
  }

  return (
    <Stack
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
