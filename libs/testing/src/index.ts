export { accepted, emitted, ended, invalid, position, refused, state, violated } from './expectations';
export { assertClausesProved, type Proof } from './proofs';
export type { Ending, Expectation, Scenario } from './scenario';
export { after, join, leave, pass, play, resign, seatBot, timeout, type Step } from './steps';
export { testKit, type TestKit } from './test-kit';
