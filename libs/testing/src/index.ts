export { accepted, emitted, ended, invalid, position, refused, state, violated } from './expectations';
export { assertClausesProved } from './proofs';
export { after, join, leave, pass, play, resign, seatBot, timeout } from './commands';
export { testKit } from './test-kit';
