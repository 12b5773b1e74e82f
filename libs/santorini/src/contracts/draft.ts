import { quote, suggest, type Contract } from '@outflank/rules';
import { banAmong, cardsByKey } from '../dealing';
import { mayOffer } from '../flow/draft';
import { because, goesOn, type After, type Before } from './shared';

function onOffer({ position: { stage }, seats }: Before): readonly string[] {
  if (stage.kind !== 'draft') return [];
  return stage.phase === 'start' ? seats : stage.cards;
}

/** Undefined unless the cards are offered one at a time. */
const offeredSoFar = ({ position: { stage } }: Before): readonly string[] | undefined =>
  stage.kind === 'draft' ? stage.offered : undefined;

const wordsDue = (attempt: Before): number => (attempt.move.verb === 'offer' && !offeredSoFar(attempt) ? 2 : 1);

function offerFollowed(played: After): boolean {
  const { stage } = played.after.position;
  const offered = [...(offeredSoFar(played) ?? []), ...played.move.words].sort();
  if (stage.kind !== 'draft') return false;
  const isFull = offered.length >= played.seats.length;
  return goesOn(played) !== isFull && (isFull ? stage.cards : stage.offered)?.join() === offered.join();
}

export const draftContract: Contract<Before, After> = {
  summary:
    'A Play of `offer CARD CARD`, `choose CARD` or `start SEAT`, in that order. Three or four cards are offered one at a time, as `offer CARD`.',
  preconditions: [
    {
      id: 'wrong-stage',
      description: 'The draft has reached that verb.',
      holds: ({ position: { stage }, move }) => stage.kind === 'draft' && stage.phase === move.verb,
      explain: because(({ move }) => `This is no time to ${move.verb}.`),
    },
    {
      id: 'not-on-offer',
      description:
        'The cards named are on the table, differ and are as many as are due, and a seat named is in the game.',
      holds: (attempt) =>
        attempt.move.words.length === wordsDue(attempt) &&
        new Set(attempt.move.words.filter((word) => onOffer(attempt).includes(word))).size === wordsDue(attempt),
      explain: (attempt) => {
        const stray = attempt.move.words.find((word) => !onOffer(attempt).includes(word));
        if (stray !== undefined) return `${quote(stray)} is not on offer${suggest(stray, onOffer(attempt))}`;
        return wordsDue(attempt) === 2 ? 'Offer two different cards.' : 'Offer the cards one at a time.';
      },
    },
    {
      id: 'cards-banned',
      description: 'No card of the offer conflicts with a tag of another.',
      holds: (attempt) => {
        const { stage } = attempt.position;
        return stage.kind !== 'draft' || stage.phase !== 'offer' || mayOffer(attempt, stage, attempt.move.words);
      },
      explain: (attempt) => {
        const reason = banAmong(cardsByKey(attempt.slots), [...(offeredSoFar(attempt) ?? []), ...attempt.move.words]);
        return reason ? `Those cards do not go together. ${reason}` : 'Too few cards of the pool go with that one.';
      },
    },
  ],
  postconditions: [
    {
      id: 'draft-followed',
      description:
        'The offered cards await the other seats; a chooser holds its choice; the last seat holds the card that is left, and the seat that it names starts.',
      holds: (played) => {
        const { move, turn, position } = played;
        const { stage, cards, starter } = played.after.position;
        if (move.verb === 'offer') return offerFollowed(played);
        if (move.verb === 'choose') return !(goesOn(played) && stage.kind === 'draft') && cards[turn] === move.words[0];
        return (
          position.stage.kind === 'draft' && cards[turn] === position.stage.cards.join() && starter === move.words[0]
        );
      },
    },
  ],
};
