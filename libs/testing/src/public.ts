// `outflank/testing`. Every name here is a promise to users; the rest of the project imports from `index.ts`.
export { testKit, type Expectation, type Proof, type RuleScenario, type TestKit } from './index';

// Commands for `when`
export { after, join, leave, pass, play, resign, seatBot, timeout } from './index';

// Expectations for `then`
export { accepted, emitted, ended, invalid, pieces, position, refused, state, violated } from './index';
