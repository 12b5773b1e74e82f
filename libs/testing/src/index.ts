export { accepted, emitted, ended, invalid, pieces, position, refused, state, violated } from './expectations';
export { assertClausesProved, type Proof } from './proofs';
export { after, join, leave, pass, play, resign, seatBot, timeout } from './commands';
export type { Expectation, RuleScenario } from './scenario';
export { testKit, type TestKit } from './test-kit';
