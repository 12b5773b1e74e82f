import { botsFor } from '@outflank/bots';
import { quote, type Catalogue } from '@outflank/rules';
import { invalidField } from '../name';

/** What the pages, the terminal and PGN show for a seat with no name. */
const NAMELESS = ['Anonymous', 'Open seat', 'Reserved seat', '(erased)', '(unknown)', '(free)', '?'];

/** The files show a bot by its id, the pages add "bot", and the terminal "(bot)". */
const spellingsOf = (botId: string): string[] => [botId, `${botId} bot`, `${botId} (bot)`];

/** The letters that a reader sees, whatever their case, width or spacing. */
const lettersOf = (text: string): string[] =>
  Array.from(
    text
      .normalize('NFKC')
      .toUpperCase()
      .toLowerCase()
      .replace(/[\p{White_Space}\p{Default_Ignorable_Code_Point}]/gu, ''),
  );

// Many letters of these scripts look Latin, so in a Latin word one may stand for any letter.
const LOOKALIKE = /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Cherokee}]/u;

const isMixedWord = (word: string): boolean => LOOKALIKE.test(word) && /\p{sc=Latin}/u.test(word);

function readsAs(name: string, reserved: string): boolean {
  const [letters, wanted] = [lettersOf(name), lettersOf(reserved)];
  const isMixed = name.split(/\s/).some(isMixedWord);
  return (
    letters.length === wanted.length &&
    letters.every((letter, index) => letter === wanted[index] || (isMixed && LOOKALIKE.test(letter)))
  );
}

export const botIdsIn = (catalogue: Catalogue): string[] => catalogue.gameTypes.flatMap(botsFor).map(({ id }) => id);

/** Refuses a name with which a player would pass for a bot, or for nobody. */
export function requireUnreservedName(name: string, botIds: readonly string[]): void {
  const bot = botIds.find((id) => spellingsOf(id).some((spelling) => readsAs(name, spelling)));
  if (bot !== undefined) throw invalidField('name', `one that does not read as the bot ${quote(bot)}`);
  const nameless = NAMELESS.find((each) => readsAs(name, each));
  if (nameless !== undefined)
    throw invalidField('name', `one that does not read as ${quote(nameless)}, which marks a seat with no name`);
}
