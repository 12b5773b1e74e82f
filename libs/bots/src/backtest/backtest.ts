import { composeRules, Match, RulesUnavailable, runSeedOf, seedFor } from '@outflank/rules';
import type { Catalogue, Game, Rules, Variant } from '@outflank/rules';
import { DraftGame } from './draft-game';
import { followRecord } from './follow-record';
import { recordedGameOf, type LoggedGame } from './recorded-game';
import { addReplay, type BacktestTally } from './tally';

/** Replays stored games under a draft. What becomes of a game depends on that game alone. */
export class Backtest {
  readonly rules: Rules;
  /** With one seat still free, so that each game draws its own start. */
  private readonly waiting: Game;

  /** Throws Refused if a module is not loaded. */
  constructor(
    private readonly catalogue: Catalogue,
    draft: Variant,
  ) {
    const created = Match.create(catalogue, draft);
    const seated = created.rules.seats.slice(1).reduce((match) => match.take({ type: 'Join', actor: null }), created);
    this.rules = withModulePromisesOnly(created.rules);
    this.waiting = seated.game;
  }

  /** Adds the game to the tally. */
  replay(logged: LoggedGame, tally: BacktestTally): void {
    const record = recordedGameOf(logged, this.rules.gameType, this.rulesOf(logged));
    const { startSeed, id } = record;
    const seed = startSeed === undefined ? seedOfText(id) : runSeedOf(startSeed, this.waiting.version);
    const draft = new DraftGame(this.waiting, this.rules, seed);
    addReplay(tally, record, followRecord(record, draft), draft);
  }

  private rulesOf({ rules }: LoggedGame): Rules | null {
    try {
      return rules ? composeRules(this.catalogue, rules) : null;
    } catch (error) {
      if (error instanceof RulesUnavailable) return null;
      throw error;
    }
  }
}

/** Where only the draft draws on chance, this gives each game other draws, and the same ones in every backtest. */
const seedOfText = (text: string): number =>
  new TextEncoder().encode(text).reduce((seed, byte) => seedFor(seed, byte), 0);

/** A game type's own postconditions take most of a move's time, and a variant's check tests those. */
function withModulePromisesOnly(rules: Rules): Rules {
  const contracts = Object.entries(rules.contracts).map(([name, contract]) => {
    const postconditions = contract.postconditions.filter(({ module }) => module !== undefined);
    return [name, { ...contract, postconditions }] as const;
  });
  return { ...rules, contracts: Object.fromEntries(contracts) };
}
