import { Text } from '@mantine/core';
import { capitalised } from '@outflank/client';
import { skinOf } from '../boards/skins';
import { isGod } from '../lobby/new-game/option';
import { useModules } from '../session/catalogue';
import { listed } from '../shell/words';
import type { Guide } from './guide';

/** More than this would bury the rules. */
const MAX_NAMED = 6;

/** The seats that a player could give a god: none under a draft, and otherwise those with no card. */
function seatsWithoutCard({ gameType, start }: Guide): string[] {
  const { cards } = skinOf(gameType);
  if (!start || !cards || cards.isDrafting(start.state)) return [];
  return Object.keys(start.state.seats).filter((seat) => !cards.heldBy(start.state, seat));
}

/** What a player may set for one game. The gods count as one option. */
export function GameOptions({ guide }: { guide: Guide }) {
  const { data } = useModules(guide.gameType);
  if (!data) return null;
  const gods = data.modules.filter(isGod).map(({ id }) => skinOf(guide.gameType).cards?.nameOf(id));
  const others = guide.options.filter((each) => !gods.includes(each));
  const named = others.slice(0, others.length > MAX_NAMED ? MAX_NAMED - 1 : MAX_NAMED);
  const [seat, secondSeat, thirdSeat] = others.length < guide.options.length ? seatsWithoutCard(guide) : [];
  const words = [
    ...(seat ? [`a god for ${thirdSeat ? 'any player' : secondSeat ? 'either player' : capitalised(seat)}`] : []),
    ...named.map((each) => each.toLowerCase()),
    ...(others.length > named.length ? [`${others.length - named.length} more`] : []),
  ];
  if (words.length === 0) return null;
  return (
    <Text size="sm" c="dimmed" mt="sm">
      Whoever starts a game may also set: {listed(words)}.
    </Text>
  );
}
