import { VisuallyHidden } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { useModules } from '../../session/catalogue';
import type { BoardState } from '../board-props';
import { SeatMark } from '../seats';
import { valuesShownFor } from '../shown-values';
import classes from './layout.module.css';
import type { CardTexts, Position, Power } from './position';
import { nameOfCard } from './wording';

interface ContentProps {
  readonly power: Power | null;
  readonly seat?: string;
  readonly texts: CardTexts;
  readonly facts?: readonly string[];
}

function CardContent({ power, seat, texts, facts = [] }: ContentProps) {
  const { data, isError } = useModules('santorini');
  const summary = texts?.[power?.card ?? '']?.summary ?? data?.modules.find(({ id }) => id === power?.card)?.summary;
  return (
    <>
      <span className={classes.title}>
        {seat && <SeatMark seat={seat} size={12} />}
        {seat && <VisuallyHidden>{capitalised(seat)}: </VisuallyHidden>}
        <strong>{power ? nameOfCard(power.card, texts) : 'No god'}</strong>{' '}
        {facts.map((fact) => (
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
export function Gods({
  position: { powers, workers, stage, cardTexts },
  values,
}: {
  position: Position;
  values: BoardState['ruleValues'];
}) {
  const left = stage.kind === 'draft' && stage.phase === 'start' ? stage.cards[0] : undefined;
  return (
    <ul className={classes.cards} aria-label="Gods">
      {Object.keys(workers).map((seat) => (
        <li key={seat} className={classes.card}>
          <CardContent
            seat={seat}
            facts={valuesShownFor(values, seat)}
            texts={cardTexts}
            power={powers[seat] ?? (left === undefined ? null : { card: left })}
          />
        </li>
      ))}
    </ul>
  );
}

interface PickerProps {
  readonly cards: readonly string[];
  readonly texts: CardTexts;
  readonly picked: readonly string[];
  readonly onPick: ((card: string) => void) | undefined;
}

export function CardPicker({ cards, texts, picked, onPick }: PickerProps) {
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
          <CardContent power={{ card }} texts={texts} />
        </button>
      ))}
    </div>
  );
}
