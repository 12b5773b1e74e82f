import { join } from 'node:path';
import { composeRules, fold, redecide, redecideCreation, viewGame } from '@outflank/rules';
import { createCatalogue } from '@outflank/catalogue';
import { readJsonLines } from './json-lines';

// Games as the log holds them, one for each version of the rules. If one fails, a stored game would now be decided
// differently: put the change in a new version instead, and let `npm run generate` add a game for that.

const catalogue = createCatalogue();

describe.each(catalogue.gameTypes)('stored games of $title', (gameType) => {
  const games = readJsonLines(join(__dirname, 'stored-games', `${gameType.id}.jsonl`));

  it('cover every version that is loaded', () => {
    const versions = [gameType, ...gameType.modules].map(({ id, version }) => `${id}@${version}`);
    expect(games.map(({ proves }) => proves)).toEqual(expect.arrayContaining(versions));
  });

  it.each(games)('are offered and decided the same under $proves', ({ variant, commands: [creation, ...later] }) => {
    const rules = composeRules(catalogue, variant.resolved);
    let again = redecideCreation({ ...creation, actor: null }, variant, catalogue);
    for (const command of later) {
      expect(again).toMatchObject({ same: true });
      again = redecide(again.game, { ...command, actor: null }, rules);
      expect(again.message).toBeUndefined();
      const { legalMoves, canPass } = viewGame(again.game, gameType, rules);
      expect(legalMoves.length + Number(canPass)).toBe(command.choices);
    }
  });

  it.each(games)('replay with no module under $proves', ({ commands, state }) => {
    const events = commands.flatMap((command) => command.events);
    expect(viewGame(fold(null, events, gameType), gameType, null)).toMatchObject(state);
  });
});
