import { Chance, decide, fold, forkGame, Match, resolveVariant, viewGame } from '@outflank/rules';
import { createCatalogue } from '@outflank/catalogue';

const catalogue = createCatalogue();
const stored = (events) => JSON.parse(JSON.stringify(events));

const cases = catalogue.gameTypes.flatMap((gameType) =>
  catalogue.modules(gameType.id).map(({ id, example = {} }) => ({ gameType, id, rules: { [id]: example } })),
);

it.each(cases)(
  'goes on from any ply as the game itself did, under $gameType.id with $id',
  ({ gameType, rules: written }) => {
    const chance = new Chance(1);
    let match = Match.start(
      catalogue,
      resolveVariant(catalogue, { gameType: gameType.id, rules: written }, new Map()).value,
    );
    const { rules } = match;
    const playable = (game) => {
      const { turn, position, legalMoves, canPass, result } = viewGame(game, gameType, rules);
      return { turn, position, legalMoves, canPass, result };
    };
    while (match.game.turn !== null) {
      const history = match.steps.flatMap(({ last }) => last.events);
      let game = fold(
        null,
        stored(forkGame({ type: 'Fork', actor: null, gameId: 'parent', history }, rules, { seed: 0 }).events),
        gameType,
      );
      const take = (command, seed = 0) =>
        (game = fold(game, stored(decide(game, { ...command, actor: null }, rules, { seed }).events), gameType));
      while (game.status === 'waiting') take({ type: 'Join' });
      expect(playable(game)).toEqual(playable(match.game));

      const move = match.randomChoice(chance);
      match = match.play(move);
      take(move === 'pass' ? { type: 'Pass' } : { type: 'Play', move }, match.last.events[0].data.seed);
      expect(playable(game)).toEqual(playable(match.game));
    }
  },
);
