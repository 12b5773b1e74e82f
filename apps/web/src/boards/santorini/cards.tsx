import { VisuallyHidden } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { valuesShownFor } from '@outflank/picture';
import { useModules } from '../../session/catalogue';
import type { BoardState } from '../board-props';
import { SeatMark } from '../seats';
import classes from './layout.module.css';
import { powerInUse, type CardTexts, type Position } from './position';
import { nameOfCard } from './wording';

interface ContentProps {
  readonly card: string | undefined;
  /** The card whose rule is shown, where that is another. Null for none. */
  readonly ruleOf?: string | null;
  readonly seat?: string;
  readonly texts: CardTexts;
  readonly facts?: readonly string[];
}

function useSummaries(texts: CardTexts): (card: string) => string | undefined {
  const { data, isError } = useModules('santorini');
  return (card) =>
    texts?.[card]?.summary ??
    data?.modules.find(({ id }) => id === card)?.summary ??
    (isError ? 'Its power could not be loaded.' : undefined);
}

function CardContent({ card, ruleOf = card, seat, texts, facts = [] }: ContentProps) {
  const summaryOf = useSummaries(texts);
  const summary = ruleOf ? summaryOf(ruleOf) : 'Moves and builds as usual.';
  return (
    <>
      <span className={classes.title}>
        {seat && <SeatMark seat={seat} size={12} />}
        {seat && <VisuallyHidden>{capitalised(seat)}: </VisuallyHidden>}
        <strong title={card && card !== ruleOf ? summaryOf(card) : undefined}>
          {card ? nameOfCard(card, texts) : 'No god'}
        </strong>{' '}
        {facts.map((fact) => (
          <span key={fact} className={classes.fact} title={fact}>
            {fact}
          </span>
        ))}
      </span>{' '}
      <span className={classes.summary} title={summary}>
        {summary}
      </span>
    </>
  );
}

/** Says so where the seat's power is not that of its own card. */
function changeOfPower(position: Position, seat: string): string[] {
  const { powers, uses = {}, cardTexts } = position;
  const [own, used] = [powers[seat]?.card, powerInUse(position, seat)];
  if (used) return used === own ? [] : [`Power of ${nameOfCard(used, cardTexts)}`];
  const taker = Object.keys(uses).find((other) => uses[other]?.some((card) => card === own));
  return taker ? [`Power taken by ${capitalised(taker)}`] : [];
}

interface GodsProps {
  readonly position: Position;
  readonly values: BoardState['ruleValues'];
  /** The seats that are out of the game. */
  readonly out: readonly string[];
}

/** Each seat's card. Until a draft's starter is chosen, the remaining card is shown for the seat that has none. */
export function Gods({ position, values, out }: GodsProps) {
  const { powers, players, stage, cardTexts } = position;
  const left = stage.kind === 'draft' && stage.phase === 'start' ? stage.cards[0] : undefined;
  return (
    <ul className={classes.cards} aria-label="Gods">
      {Object.keys(powers).map((seat) => {
        // Only among three does the game go on without a seat.
        const isOut = players === 3 && out.includes(seat);
        const waiting = powers[seat] || isOut ? undefined : left;
        return (
          <li key={seat} className={classes.card} data-out={isOut || undefined}>
            <CardContent
              seat={seat}
              card={powers[seat]?.card ?? waiting}
              ruleOf={powerInUse(position, seat) ?? waiting ?? null}
              facts={isOut ? ['Out'] : [...changeOfPower(position, seat), ...valuesShownFor(values, seat)]}
              texts={cardTexts}
            />
          </li>
        );
      })}
    </ul>
  );
}

interface PickerProps {
  readonly cards: readonly string[];
  /** Those that are part of an offer already. They keep their places, so that the pool does not shift. */
  readonly offered: readonly string[];
  readonly isPool: boolean;
  readonly texts: CardTexts;
  readonly picked: readonly string[];
  readonly onPick: ((card: string) => void) | undefined;
}

export function CardPicker({ cards, offered, isPool, texts, picked, onPick }: PickerProps) {
  return (
    <div role="group" aria-label="Gods on offer" className={classes.cards} data-pool={isPool || undefined}>
      {[...cards, ...offered].sort().map((card) => {
        const isOffered = offered.includes(card);
        return (
          // Not `disabled`, so that an onlooker's keyboard can still scroll through them.
          <button
            key={card}
            type="button"
            className={classes.card}
            aria-disabled={!onPick || isOffered}
            aria-pressed={isOffered || picked.includes(card)}
            onClick={() => isOffered || onPick?.(card)}
          >
            <CardContent card={card} texts={texts} facts={isOffered ? ['Offered'] : []} />
          </button>
        );
      })}
    </div>
  );
}
