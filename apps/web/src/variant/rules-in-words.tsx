import { Paper, Text, Title } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { skinOf } from '../boards/skins';
import { useGameTypes } from '../session/catalogue';
import { idInWords, listed } from '../shell/words';
import { GameOptions } from './game-options';
import type { Guide } from './guide';
import classes from './variant.module.css';

function holdersOf({ start, gameType }: Guide, key: string): string[] {
  if (!start) return [];
  const holds = (seat: string): boolean => skinOf(gameType).cards?.heldBy(start.state, seat)?.key === key;
  return Object.keys(start.state.seats).filter(holds).map(capitalised);
}

export function RulesInWords({ guide }: { guide: Guide }) {
  const { rules, gameType } = guide;
  const described = useGameTypes().data?.gameTypes.find(({ id }) => id === gameType);
  const game = described?.title ?? idInWords(gameType);
  const { basics } = skinOf(gameType);
  return (
    <div className={classes.words}>
      {rules.length > 0 && (
        <Paper component="section" aria-labelledby="differences" p="md">
          <Title order={2} size="h3" id="differences">
            What differs from plain {game}
          </Title>
          <dl className={classes.rules} data-many={rules.length > 8 || undefined}>
            {rules.map(({ key, title, text, forThisGame }) => {
              const holders = holdersOf(guide, key);
              return (
                <div key={key}>
                  <dt>
                    <bdi>{title}</bdi>{' '}
                    {holders.length > 0 && <span className={classes.tag}>Held by {listed(holders)}</span>}{' '}
                    {forThisGame && <span className={classes.tag}>For this game only</span>}
                  </dt>
                  <dd dir="auto">{text}</dd>
                </div>
              );
            })}
          </dl>
        </Paper>
      )}
      <Paper component="section" aria-labelledby="basics" p="md">
        <Title order={2} size="h3" id="basics">
          How to play {rules.length > 0 && 'plain '}
          {game}
        </Title>
        {rules.length > 0 && (
          <Text size="sm" c="dimmed">
            This holds wherever the rules above do not say otherwise.
          </Text>
        )}
        {basics ? (
          <ol className={classes.basics}>
            {basics.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        ) : (
          <Text mt="xs" dir="auto">
            {described?.summary}
          </Text>
        )}
        <GameOptions guide={guide} />
      </Paper>
    </div>
  );
}
