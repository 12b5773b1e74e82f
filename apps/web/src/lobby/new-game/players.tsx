import { Group } from '@mantine/core';
import { capitalised, describeSeats, type Schemas } from '@outflank/client';
import { seatColours } from '../../boards/seat-colours';
import { SeatMark } from '../../boards/seats';
import { ANY_SIDE, OPPONENTS, type Choices, type Opponent } from '../choices';
import { LevelChoice } from './level-choice';
import { SegmentedChoice } from './segmented-choice';
import { sideAmong } from './create-game';

type Bot = Schemas['BotDescriptionDto'];

interface Props {
  readonly choices: Choices;
  readonly gameType: string;
  readonly seats: readonly string[];
  readonly teams: readonly (readonly string[])[] | undefined;
  readonly levels: readonly Bot[];
  readonly bot: Bot | undefined;
  readonly onChange: (changes: Partial<Choices>) => void;
}

const NOTES: Partial<Record<Opponent, string>> = {
  friend: 'You get a link to send.',
  self: 'Take turns on this screen.',
};

/** Who plays, and on which side. */
export function Players({ choices: { opponent, side, bots }, gameType, seats, teams, levels, bot, onChange }: Props) {
  const sides = seats.map((seat) => ({
    value: seat,
    label: (
      <Group component="span" gap={6} justify="center" wrap="nowrap" style={seatColours(seats)}>
        {seats.length <= 2 && <SeatMark seat={seat} size={12} />}
        {capitalised(seat)}
      </Group>
    ),
  }));
  return (
    <>
      <SegmentedChoice
        label="Opponent"
        data={OPPONENTS.map(({ value, label }) => ({ value, label }))}
        value={opponent}
        note={NOTES[opponent]}
        onChange={(next) => onChange({ opponent: next as Opponent })}
      />
      {opponent === 'bot' && bot && (
        <LevelChoice levels={levels} bot={bot} onChange={(id) => onChange({ bots: { ...bots, [gameType]: id } })} />
      )}
      {opponent !== 'self' && seats.length > 0 && (
        <SegmentedChoice
          label="Your side"
          data={[...sides, { value: ANY_SIDE, label: 'Random' }]}
          value={sideAmong(seats, side)}
          note={teams && `${teams.map(describeSeats).join(' play against ')}.`}
          onChange={(next) => onChange({ side: next })}
        />
      )}
    </>
  );
}
