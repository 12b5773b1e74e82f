import { Text } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { valuesShownFor } from '@outflank/picture';
import { isolated } from '@outflank/safe-text';
import { SeatMark } from '../boards/seats';
import { GameValues, hasGameValues } from '../boards/shown-values';
import { skinOf } from '../boards/skins';
import type { ShownState } from './guide';

function cardOf(state: ShownState, seat: string): string[] {
  const card = skinOf(state.gameType).cards?.heldBy(state, seat);
  return card ? [isolated(card.name)] : [];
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
