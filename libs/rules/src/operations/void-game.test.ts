import { catalogue, variantOf } from '../../test/pile';
import { Match } from '../match';
import { decideWithoutRules } from './decide-without-rules';
import { forkGame } from './fork';
import { redecide } from './redecide';

const start = (rules = {}) => Match.start(catalogue, variantOf(rules), { now: 0 });
const running = start({ clock: { initialSeconds: 5 } }).play('3');
const over = start({ 'pile-size': { tokens: 1 } }).play('1');
const voided = ({ game, rules }) => decideWithoutRules(game, { type: 'Void', actor: 'admin' }, rules.gameType);

it('aborts a running game, and stops its clock', () => {
  const { events, game } = voided(running);
  expect(events.map(({ type }) => type)).toEqual(['GameEnded', 'GameVoided']);
  expect(game).toMatchObject({
    voided: true,
    turn: null,
    clock: { deadline: null },
    result: { outcome: 'void', reason: 'aborted', winners: [], score: null },
  });
});

it('keeps the result of a game that had ended', () => {
  const { events, game } = voided(over);
  expect(events).toEqual([{ type: 'GameVoided', data: {} }]);
  expect(game).toMatchObject({ voided: true, result: over.game.result });
});

it('adds nothing the second time', () => {
  expect(voided({ ...over, game: voided(over).game }).events).toEqual([]);
});

it('is decided again to the same events', () => {
  const { events } = voided(running);
  expect(redecide(running.game, { type: 'Void', actor: 'admin', events }, running.rules).same).toBe(true);
  expect(redecide(over.game, { type: 'Void', actor: 'admin', events }, over.rules).same).toBe(false);
});

it('leaves an aborted game to be played on in a fork', () => {
  const history = [...running.steps.flatMap(({ last }) => last.events), ...voided(running).events];
  const fork = forkGame({ type: 'Fork', actor: 'ann', gameId: 'parent', history }, running.rules, { seed: 0 });
  expect(fork).toMatchObject({ game: { voided: false, setup: { resumes: { start: { next: running.game.turn } } } } });
});
