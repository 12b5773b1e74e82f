// Everything needed to write a card. The built-in gods use nothing else, so a plugin's card can do whatever they do.
export { Board, TOP, type Worker } from './board/board';
export {
  areNeighbours,
  beyond,
  columnOf,
  nameOf,
  neighboursOf,
  NOWHERE,
  onRim,
  rowOf,
  SIDE,
  spaceOf,
  SPACES,
  type Space,
} from './board/space';
export { besideAny, besideEither, mayGoOn } from './contracts/build';
export {
  because,
  goesOn,
  inExtraTurn,
  inPhase,
  rebuilt,
  wonOutright,
  workersGo,
  type After,
  type Before,
} from './contracts/shared';
export { riseOf, stepFollows, winsUnlessVetoed } from './contracts/step';
export { canFinishAfter, legalWithoutCard } from './contracts/turn';
export { god } from './god';
export type { BetweenTurns, Power } from './power';
export type { Santorini } from './shape';
export { SIMPLE } from './tags';
export { idlerOf, moverOf, ownSpaces, type Step, type Turn } from './turn/effect';
export {
  blockOn,
  build,
  buildsAround,
  domeOn,
  freeAround,
  ownBuilds,
  ownSteps,
  step,
  stepsFrom,
  stepsOntoEnemies,
  stepTo,
  widened,
} from './turn/phase';
export type { Action, Holder, Phase } from './turn/phase';
export { powersOf } from './uses';
