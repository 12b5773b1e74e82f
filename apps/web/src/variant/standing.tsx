import { Text } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { positionOf } from '../boards/santorini/position';
import { nameOfCard } from '../boards/santorini/wording';
import { SeatMark } from '../boards/seats';
import { GameValues, hasGameValues, valuesShownFor } from '../boards/shown-values';
import type { ShownState } from './guide';

function cardOf(state: ShownState, seat: string): string[] {
  if (state.gameType !== 'santorini') return [];
  const { powers, cardTexts } = positionOf(state);
  const card = powers[seat]?.card;
  return card ? [isolated(nameOfCard(card, cardTexts))] : [];
}

/** What would be on the players' cards. */
export function Standing({ state }: { state: ShownState }) {
  const { seats, ruleValues, interimScore, result } = state;
  const score = interimScore && (result?.score ?? interimScore);
  // A game keeps the key to a badge that is yet to come, but a still board needs none.
  const values = ruleValues?.filter(({ squares }) => !squares || Object.keys(squares).length > 0);
  return (
    <div>
      {Object.keys(seats).map((seat) => {
        const facts = [
          ...cardOf(state, seat),
          ...(score ? [`Score: ${score[seat] ?? 0}`] : []),
          ...valuesShownFor(ruleValues, seat),
        ];
        return (
          facts.length > 0 && (
            <Text key={seat} size="sm" display="flex" style={{ gap: 6, alignItems: 'baseline' }}>
              <SeatMark seat={seat} size={10} />
              <span>
                <b>{capitalised(seat)}</b> · {facts.join(' · ')}
              </span>
            </Text>
          )
        );
      })}
      {hasGameValues(values) && <GameValues values={values} />}
    </div>
  );
}
