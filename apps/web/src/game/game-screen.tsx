import { Paper, Tabs } from '@mantine/core';
import { lazy, Suspense, useRef, useState } from 'react';
import { Board } from '../boards/board';
import { seatColours } from '../boards/seat-colours';
import { skinOf } from '../boards/skins';
import { LoginInvitation } from '../session/login-invitation';
import { usePlayer } from '../session/player';
import { Loading } from '../shell/states';
import { useTitle } from '../shell/title';
import { useStayHere } from '../tournaments/play/stay-here';
import { About } from './about';
import { changesPlay, summariesOf, useGameRules } from './data-rules';
import classes from './game.module.css';
import { MoveList } from './move-list';
import { discsIn, Players } from './players';
import { RefusalNote, useRefusal } from './refusal-note';
import { ReplayControls } from './replay-controls';
import { useReview } from './review';
import { seatsOf } from './seating';
import { Status } from './status';
import { playingTitle } from './titles';
import { useKeptFocus } from './use-kept-focus';
import { useLayout } from './use-layout';
import type { LiveGame } from './use-live-game';
import { usePlay } from './use-play';
import { earlierInTurn, useReplay } from './use-replay';

const EventList = lazy(async () => ({ default: (await import('./event-list')).EventList }));
const Graph = lazy(async () => ({ default: (await import('./graph')).Graph }));

/** A game that has started, live or replayed. */
export function GameScreen({ game }: { game: LiveGame }) {
  const { state, history } = game;
  const mySeats = seatsOf(state, usePlayer()?.id);
  const replay = useReplay(history);
  const { play, pending } = usePlay(game);
  const [tab, setTab] = useState<string | null>('moves');
  const review = useReview(state, tab === 'graph');
  const layout = useLayout();
  const [promptPlace, setPromptPlace] = useState<HTMLElement | null>(null);
  const [cardsPlace, setCardsPlace] = useState<HTMLElement | null>(null);
  const [actionsPlace, setActionsPlace] = useState<HTMLElement | null>(null);
  const rules = useGameRules(state);
  const { cards, hasPrompt, explainsRefusals = false } = skinOf(state.gameType);
  // A card's is on the card.
  const summaries = cards ? [] : summariesOf(rules);
  const board = useRef<HTMLDivElement>(null);
  const refusal = useRefusal(state, rules, board);
  useKeptFocus(board);
  const frame = replay.frames[replay.index];
  const shown = replay.isLatest || !frame ? state : frame.state;
  const isMyTurn = state.turn !== null && mySeats.includes(state.turn);
  useTitle(playingTitle(game, mySeats));

  const onMove = isMyTurn && replay.isLatest && !pending ? play : undefined;
  const isIn = state.status === 'playing' && mySeats.some((seat) => !(seat in state.out));
  useStayHere(isIn);
  const lastOwn = history.steps.findLast((step) => mySeats.includes(step.state.turn ?? ''));
  const suggested = tab === 'graph' ? review.data?.plies.find(({ ply }) => ply === shown.ply + 1)?.bestMove : undefined;

  return (
    <div
      className={classes.game}
      data-layout={layout}
      style={seatColours(Object.keys(state.seats))}
      data-has-prompt={hasPrompt || undefined}
      data-status={state.status}
      data-has-rules={summaries.length > 0 || state.ruleValues !== undefined || undefined}
    >
      <div className={classes.about}>
        <About game={game} rules={summaries} shownPly={shown.ply} />
      </div>
      <Players state={shown} game={game} mySeats={mySeats} />
      <div ref={board} tabIndex={-1} className={classes.board}>
        <Board
          state={shown}
          events={frame?.events}
          earlier={earlierInTurn(replay)}
          onMove={onMove}
          onIllegal={explainsRefusals || changesPlay(rules) || state.barredMoves ? refusal.explain : undefined}
          lastOffered={isIn ? lastOwn?.state.legalMoves : undefined}
          isStale={game.isDisconnected && replay.isLatest}
          pending={replay.isLatest ? pending : undefined}
          suggested={suggested}
          promptPlace={promptPlace}
          actionsPlace={actionsPlace}
          cardsPlace={cardsPlace}
        />
        {onMove && refusal.note && <RefusalNote note={refusal.note} />}
      </div>
      {layout !== 'wide' && <div ref={setPromptPlace} className={classes.prompt} />}
      <Status
        game={game}
        replay={replay}
        mySeats={mySeats}
        pending={pending}
        onPass={() => play('pass')}
        actionsRef={setActionsPlace}
      />
      {layout !== 'wide' && <div ref={setCardsPlace} className={classes.cards} />}
      <Paper className={classes.record}>
        {state.status === 'ended' && mySeats.length > 0 && <LoginInvitation />}
        <ReplayControls replay={replay} />
        <Tabs value={tab} onChange={setTab} keepMounted={false} className={classes.tabs}>
          <Tabs.List grow>
            <Tabs.Tab value="moves">Moves</Tabs.Tab>
            {discsIn(state) && <Tabs.Tab value="graph">Analysis</Tabs.Tab>}
            <Tabs.Tab value="events">Events</Tabs.Tab>
          </Tabs.List>
          <Tabs.Panel value="moves" className={classes.panel}>
            <MoveList history={history} ply={shown.ply} review={review.data} onPick={replay.goToPly} />
          </Tabs.Panel>
          <Tabs.Panel value="graph" className={classes.panel} tabIndex={0}>
            <Suspense fallback={<Loading />}>
              <Graph history={history} replay={replay} review={review} isOver={state.status === 'ended'} />
            </Suspense>
          </Tabs.Panel>
          <Tabs.Panel value="events" className={classes.panel}>
            <Suspense fallback={<Loading />}>
              <EventList events={history.events} />
            </Suspense>
          </Tabs.Panel>
        </Tabs>
      </Paper>
    </div>
  );
}
