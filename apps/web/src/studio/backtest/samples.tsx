import { capitalised, resultHeadline, type Schemas } from '@outflank/client';
import { Anchor, Button, Text, Title } from '@mantine/core';
import { Part } from '../results/part';
import type { ShownGame } from '../trial/trial-game';
import classes from './backtest.module.css';

type Sample = Schemas['BacktestSampleDto'];
export type SampleMoves = Pick<ShownGame, 'seed' | 'moves' | 'ply'>;

const KINDS = [
  ['refused', 'Refused'],
  ['endedEarly', 'Ended early'],
  ['winnerChanged', 'Winner changed'],
  ['unfinished', 'Not over when the real game ended'],
] as const;

const headlineOf = (ending: Sample['before']): string =>
  resultHeadline(ending, Object.keys(ending.score ?? {}), ending.teams);

function describe({ refusal, before, after }: Sample): string {
  if (!refusal) return `${headlineOf(before)} → ${after ? headlineOf(after) : 'Play goes on'}`;
  const { seat, move, rule, message } = refusal;
  return seat === null || move === null ? message : `${capitalised(seat)}’s ${move}, by ${rule}`;
}

/** The trial board stops short of a refused move, and says why. A move out of turn would be another seat's there. */
function movesOf({ seed, moves }: Schemas['SamplePreviewDto'], { refusal }: Sample): SampleMoves {
  const refused = refusal?.move && refusal.code !== 'not-your-turn' ? [refusal.move] : [];
  return { seed, moves: [...moves, ...refused], ply: moves.length + refused.length };
}

export function Samples({ samples, onShow }: { samples: readonly Sample[]; onShow: (game: SampleMoves) => void }) {
  return (
    <Part title="Sample games" note="Each opens where the two games part">
      {KINDS.filter(([kind]) => samples.some((sample) => sample.kind === kind)).map(([kind, heading]) => (
        <section key={kind} aria-label={heading} className={classes.samples}>
          <Title order={3} size="sm">
            {heading}
          </Title>
          <ul>
            {samples.map(
              (sample) => sample.kind === kind && <Row key={sample.gameId} sample={sample} onShow={onShow} />,
            )}
          </ul>
        </section>
      ))}
      {samples.some(({ preview }) => !preview) && (
        <Text size="xs" c="dimmed" mt="xs">
          The trial board cannot repeat a game in which a seat left, or a move drew on chance.
        </Text>
      )}
    </Part>
  );
}

function Row({ sample, onShow }: { sample: Sample; onShow: (game: SampleMoves) => void }) {
  const { gameId, ply, preview } = sample;
  const text = describe(sample);
  return (
    <li>
      <Button
        variant="default"
        size="compact-xs"
        aria-label={`Ply ${ply} on the trial board: ${text}`}
        disabled={!preview}
        onClick={() => preview && onShow(movesOf(preview, sample))}
      >
        Ply {ply}
      </Button>
      <span>{text}</span>
      <Anchor
        href={`/games/${gameId}?ply=${ply}`}
        target="_blank"
        inherit
        aria-label={`Real game at ply ${ply}, in a new tab`}
        c="light-dark(var(--mantine-color-felt-7), var(--mantine-color-felt-3))"
      >
        Real game
      </Anchor>
    </li>
  );
}
