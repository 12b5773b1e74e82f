import { Capability } from './capability';
import type { Setup } from './events';
import type { KernelSlots } from './situation';

/**
 * Says what is impossible about the state that a fork takes up, or null. It is for a fork that comes from a file, whose
 * parent is not there to vouch for it, and is asked before `begin` sees the state.
 */
export type ResumptionCheck = (resumes: NonNullable<Setup['resumes']>, slots: KernelSlots) => string | null;

export const RESUMPTION = new Capability<ResumptionCheck>('resumption');
