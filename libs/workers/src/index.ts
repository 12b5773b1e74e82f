export { BotPool, type BotSettings } from './bots/bot-pool';
export { CheckPool, type CheckSettings } from './checks/check-pool';
export { MAX_PLAYTEST_SEED, PLAYTEST_DEFAULTS } from './playtests/plan';
export { PlaytestPool, type PlaytestSettings } from './playtests/playtest-pool';
export { heapLimits } from './pool/heap';
export { lowerPriority } from './pool/priority';
export type { TaskContext } from './pool/task';
export { WorkerError } from './pool/worker-error';
export { WorkerThread } from './pool/worker-thread';
