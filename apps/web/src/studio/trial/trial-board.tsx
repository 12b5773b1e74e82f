import { Stack } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ComponentProps, type SyntheticEvent } from 'react';
import { Board } from '../../boards/board';
import { seatColours } from '../../boards/seat-colours';
import { skinOf } from '../../boards/skins';
import { OverSquares } from '../../boards/square-overlay';
import { useStaff } from '../../session/staff';
import { ErrorAlert, Loading } from '../../shell/states';
import type { Definition } from '../draft/definition';
import type { ExpressionCursor } from '../draft/expression-cursor';
import { ownDataRules, type Example } from '../examples/examples';
import type { TrialRules } from '../results/trial-rules';
import { studioSkinOf } from '../skins';
import { KeepExample } from './keep-example';
import { likeliestFirst } from './likeliest-rules';
import { MoveLog } from './move-log';
import { PlayOn } from './play-on';
import { Refusal } from './refusal';
import { Remembered } from './remembered';
import { SetUp } from './set-up/set-up';
import { TrialControls } from './trial-controls';
import { atPly, requestFor, withMoves, type TrialGame } from './trial-game';
import classes from './trial.module.css';
import { useValue } from './use-value';
import { valueMarks } from './value-marks';
import { ValuePanel } from './value-panel';

interface Props {
  readonly game: TrialGame;
  readonly onChange: (game: TrialGame) => void;
  /** The page's rules, or the last that worked. */
  readonly rules: TrialRules;
  /** The draft, or the last one that was sound YAML. */
  readonly definition: Definition;
  /** Whether the trial is under the draft's rules as they stand. */
  readonly isCurrent: boolean;
  readonly cursor: ExpressionCursor | null;
  /** The example that the game was opened from. */
  readonly example: Example | undefined;
  readonly onExample: ComponentProps<typeof KeepExample>['onExample'];
}

export function TrialBoard({ game, onChange, rules, definition, isCurrent, cursor, example, onExample }: Props) {
  const { client } = useStaff();
  const request = requestFor(game, rules);
  const { data, error, isPending, isPlaceholderData } = useQuery({
    // A published variant is asked for by name, so its rules tell its revisions apart.
    queryKey: ['trial', request, rules.definition],
    queryFn: ({ signal }) => client.with({ signal }).trials.play(request),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 30_000,
  });
  const played = data?.steps.map(({ move }) => move) ?? [];
  const position = { ...request, moves: played };
  const next = data?.stopped?.move ?? game.moves[played.length];
  const [pointed, setPointed] = useState<string>();
  const wanted = [pointed, next, ...(data?.state.legalMoves ?? [])];
  const value = useValue({ cursor: data ? cursor : null, definition, game: position, wanted, next });
  const [actionsPlace, setActionsPlace] = useState<HTMLElement | null>(null);
  const [cardsPlace, setCardsPlace] = useState<HTMLElement | null>(null);
  const [mode, setMode] = useState<'setting up' | 'set up'>();
  if (isPending) return <Loading />;

  // A press on a board that is about to be replaced was meant for another position.
  function whenShown(change: TrialGame): void {
    if (!isPlaceholderData) onChange(change);
  }
  const play = (...moves: readonly string[]): void => whenShown(withMoves(game, played, moves));
  const stepping = { game, trial: data, isBusy: isPlaceholderData, onChange, onPass: () => play('pass') };
  if (!data)
    return (
      <Stack gap="sm">
        <ErrorAlert title="This trial cannot be played" error={error} />
        <TrialControls {...stepping} />
      </Stack>
    );

  const { state, events, stopped, remembered, starts } = data;
  const dataRules = ownDataRules(definition);
  const atCursor = dataRules.find((key) => key === cursor?.path[1]);
  const { setter } = studioSkinOf(state.gameType);
  const [startRule] = likeliestFirst(Object.keys(starts), data, atCursor ?? dataRules[0]);
  if (mode === 'setting up' && startRule) {
    function finish(start: TrialGame['start']): void {
      if (start) onChange({ seed: game.seed, moves: [], ply: 0, start, rules: game.rules });
      setMode('set up');
    }
    return <SetUp setter={setter} game={request} trial={data} rule={startRule} onDone={finish} />;
  }

  function point({ target }: SyntheticEvent): void {
    const square = (target as Element).closest<HTMLElement>('[data-square]')?.dataset.square;
    if (square) setPointed(square);
  }
  const isWhole = game.ply >= game.moves.length && game.tried === undefined;
  return (
    <div className={classes.layout} style={seatColours(Object.keys(state.seats))}>
      <div className={classes.board} onPointerOver={point} onFocus={point}>
        <OverSquares value={valueMarks(value?.shown, value?.shown && value.caseOf(value.shown))}>
          <Board
            state={state}
            events={events}
            onMove={state.result ? undefined : play}
            onIllegal={(tried) => whenShown({ ...withMoves(game, played, []), tried })}
            actionsPlace={actionsPlace}
            promptPlace={actionsPlace}
            cardsPlace={cardsPlace}
            suggested={stopped ? undefined : next}
          />
        </OverSquares>
      </div>
      <TrialControls
        {...stepping}
        setUp={startRule ? { open: () => setMode('setting up'), hasClosed: mode === 'set up' } : undefined}
      />
      <Stack gap={6} className={classes.under}>
        <div aria-live="polite" className={classes.place}>
          {stopped && <Refusal stopped={stopped} legalMoves={state.legalMoves ?? []} />}
        </div>
        <div ref={setActionsPlace} className={classes.place} />
        <ValuePanel value={value} placeWord={skinOf(state.gameType).cellWord} onCase={setPointed} />
        <div ref={setCardsPlace} className={classes.place} />
      </Stack>
      <div className={classes.side}>
        <MoveLog trial={data} later={game.moves.slice(played.length)} onPly={(ply) => onChange(atPly(game, ply))} />
        <Remembered values={remembered} />
        <PlayOn
          game={position}
          rules={atCursor ? [atCursor] : dataRules}
          isOver={state.result !== null}
          onMoves={(moves) => play(...moves)}
        />
        {dataRules.length > 0 && (
          <KeepExample
            game={request}
            rules={likeliestFirst(dataRules, data, atCursor)}
            failing={isWhole && example?.status !== 'holds' ? example : undefined}
            isReady={isCurrent}
            onExample={onExample}
          />
        )}
      </div>
    </div>
  );
}
