import { capitalised, type Schemas } from '@outflank/client';
import { SegmentedChoice } from './segmented-choice';

type Bot = Schemas['BotDescriptionDto'];

interface Props {
  /** Weakest first. */
  readonly levels: readonly Bot[];
  readonly bot: Bot;
  readonly onChange: (id: string) => void;
}

export function LevelChoice({ levels, bot, onChange }: Props) {
  return (
    <SegmentedChoice
      label="Level"
      data={levels.map(({ id }, index) => ({ value: id, label: String(index + 1) }))}
      value={bot.id}
      note={`${capitalised(bot.id)} bot. ${bot.summary}`}
      onChange={onChange}
    />
  );
}
