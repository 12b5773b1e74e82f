import { Group, NumberInput, Radio, Stack } from '@mantine/core';
import { type Schemas, type Tournament, type TournamentGame } from '@outflank/client';
import { useState } from 'react';
import { Confirm } from '../../shell/confirm';
import { nameIn } from '../roster';
import { sidesOf } from '../rounds';
import { describePair, formatResult } from '../words';
import type { Organise } from './use-organiser';

interface Choice {
  readonly label: string;
  readonly result: Schemas['SetResultDto'];
}

/** By a key that changes with the meaning, so that a forfeit is chosen afresh when a player sits down. */
function choicesFor(tournament: Tournament, game: TournamentGame): Map<string, Choice> {
  const sides = sidesOf(tournament, game).map((side) => ({ ...side, name: nameIn(tournament, side.playerId) }));
  const choices = new Map<string, Choice>();
  if (game.status === 'waiting') {
    const [absent, other] = sides.filter(({ isSeated }) => !isSeated);
    const label =
      absent && !other ? `${absent.name} has not shown up, and forfeits` : 'Neither has shown up: both forfeit';
    choices.set(forfeitKey(game), { label, result: { outcome: 'forfeit' } });
  }
  for (const { seat, name } of sides)
    choices.set(`win ${seat}`, { label: `${name} wins`, result: { outcome: 'win', winner: seat } });
  choices.set('draw', { label: 'A draw', result: { outcome: 'draw' } });
  return choices.set('both-lose', { label: 'Both lose', result: { outcome: 'both-lose' } });
}

const forfeitKey = ({ seated }: TournamentGame): string => `forfeit ${seated.join()}`;

interface Props {
  readonly tournament: Tournament;
  readonly game: TournamentGame;
  readonly organise: Organise;
  readonly onClose: () => void;
}

/** Forfeits a game, decides an unfinished one, or corrects a result. */
export function ResultDialog({ tournament, game, organise, onClose }: Props) {
  const [key, setKey] = useState(forfeitKey(game));
  const [typed, setTyped] = useState<Readonly<Record<string, number | string>>>({});
  const points = formatResult(tournament, game);
  const choices = choicesFor(tournament, game);
  const chosen = choices.get(key)?.result;
  const asksScore = tournament.tieBreak === 'brightwell' && (chosen?.outcome === 'win' || chosen?.outcome === 'draw');
  const given = asksScore ? Object.entries(typed).filter(([, discs]) => discs !== '') : [];
  const score = given.length > 0 ? Object.fromEntries(given.map(([seat, discs]) => [seat, Number(discs)])) : undefined;

  return (
    <Confirm
      opened
      action={game.result ? 'Correct the result' : 'Set the result'}
      isDisabled={!chosen || given.length === 1}
      onConfirm={() => chosen && organise((api) => api.setResult(tournament.id, game.gameId, { ...chosen, score }))}
      onClose={onClose}
      choices={
        <>
          <Radio.Group aria-label="Result" value={key} onChange={setKey} mt="md">
            <Stack gap="sm" style={{ overflowWrap: 'anywhere' }}>
              {[...choices].map(([value, { label }]) => (
                <Radio key={value} value={value} label={label} />
              ))}
            </Stack>
          </Radio.Group>
          {asksScore && (
            <Group grow mt="md" align="flex-end" style={{ overflowWrap: 'anywhere' }}>
              {sidesOf(tournament, game).map(({ seat, playerId }) => (
                <NumberInput
                  key={seat}
                  label={`${nameIn(tournament, playerId)}’s discs`}
                  placeholder="Optional"
                  min={0}
                  allowDecimal={false}
                  value={typed[seat] ?? ''}
                  onChange={(discs) => setTyped({ ...typed, [seat]: discs })}
                />
              ))}
            </Group>
          )}
        </>
      }
    >
      <b>{describePair(tournament, game)}</b>
      {points && `: now ${points}`}
      <br />
      {game.result
        ? 'This changes the standings. The game’s own record, ratings and rounds already paired stay as they are.'
        : tournament.rated && game.status === 'playing'
          ? 'This counts in the standings. The game goes on, and its own result counts for the ratings.'
          : 'The game is called off, and cannot be played afterwards.'}
    </Confirm>
  );
}
