import { capitalised } from '../capitalised';
import type { Match } from '../match';
import { resultDetailsOf } from '../result-details';
import { listInWords, someInWords } from '../words/names';
import type { BarredMove } from './barred';
import { situationIn } from './play-trial';
import { memoryActs } from './remembered';
import type { Act, AnyTrialSupport } from './trial-support';

function resultActs({ game, rules }: Match): Act[] {
  const { result } = game;
  if (!result) return [];
  const { winners } = result;
  const { cause, places = {} } = resultDetailsOf(game, rules.gameType, rules);
  const level = Object.values(places).some((place) => place > 1) ? 'a tie for first' : 'a draw';
  const outcome =
    winners.length > 0 ? `${listInWords(winners.map(capitalised))} ${winners.length > 1 ? 'win' : 'wins'}` : level;
  const points = Object.entries(result.score ?? {}).map(([seat, score]) => `${capitalised(seat)} ${score}`);
  return (cause?.modules ?? []).map((rule) => ({
    rule,
    text:
      rule === result.module || result.reason === 'win-condition'
        ? `ended the game: ${outcome}`
        : `took part in the result: ${[...points, outcome].join(', ')}`,
    places: [],
  }));
}

/** What the rules did in the command that led to this match, or with no `before`, as the game started. */
export function actsOf(before: Match | null, match: Match, support: AnyTrialSupport): Act[] {
  const { game, rules, last } = match;
  const change = { before: before && situationIn(before), events: last.events, after: { ...game, slots: rules.slots } };
  const keys = rules.instances.map(({ key }) => key);
  return [
    ...support.acts(change),
    ...(before ? memoryActs(before.game.memory, game.memory, keys) : []),
    ...resultActs(match),
  ];
}

/** One act for each rule that took moves away. */
export function barringActs(barred: readonly BarredMove[], verb: string): Act[] {
  return [...new Set(barred.flatMap(({ rule }) => rule ?? []))].map((rule) => {
    const moves = barred.filter((each) => each.rule === rule).map(({ move }) => move);
    return {
      rule,
      text: `${verb} ${someInWords(moves)}`,
      places: moves.flatMap((move) => move.split(' ').slice(-1)),
    };
  });
}
