import { VisuallyHidden } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { useModules } from '../../session/catalogue';
import { SeatMark } from '../seats';
import classes from './layout.module.css';
import type { Position, Power } from './position';
import { factsOf, nameOfCard } from './wording';

function CardContent({ power, seat }: { power: Power | null; seat?: string }) {
  const { data, isError } = useModules('santorini');
  const summary = data?.modules.find(({ id }) => id === power?.card)?.summary;
  return (
    <>
      <span className={classes.title}>
        {seat && <SeatMark seat={seat} size={12} />}
        {seat && <VisuallyHidden>{capitalised(seat)}: </VisuallyHidden>}
        <strong>{power ? nameOfCard(power.card) : 'No god'}</strong>{' '}
        {(power ? factsOf(power) : []).map((fact) => (
          <span key={fact} className={classes.fact} title={fact}>
            {fact}
          </span>
        ))}
      </span>{' '}
      <span className={classes.summary} title={summary}>
        {power ? (summary ?? (isError && 'Its power could not be loaded.')) : 'Moves and builds as usual.'}
      </span>
    </>
  );
}

/** Each seat's card. Until a draft's starter is chosen, the remaining card is shown for the seat that has none. */
export function Gods({ position: { powers, workers, stage } }: { position: Position }) {
  const left = stage.kind === 'draft' && stage.phase === 'start' ? stage.cards[0] : undefined;
  return (
    <ul className={classes.cards} aria-label="Gods">
      {Object.keys(workers).map((seat) => (
        <li key={seat} className={classes.card}>
          <CardContent seat={seat} power={powers[seat] ?? (left === undefined ? null : { card: left })} />
        </li>
      ))}
    </ul>
  );
}

interface PickerProps {
  readonly cards: readonly string[];
  readonly picked: readonly string[];
  readonly onPick: ((card: string) => void) | undefined;
}

export function CardPicker({ cards, picked, onPick }: PickerProps) {
  return (
    <div role="group" aria-label="Gods on offer" className={classes.cards} data-pool={cards.length > 2 || undefined}>
      {cards.map((card) => (
        // Not `disabled`, so that an onlooker's keyboard can still scroll through them.
        <button
          key={card}
          type="button"
          className={classes.card}
          aria-disabled={!onPick}
          aria-pressed={picked.includes(card)}
          onClick={() => onPick?.(card)}
        >
          <CardContent power={{ card }} />
        </button>
      ))}
    </div>
  );
}
