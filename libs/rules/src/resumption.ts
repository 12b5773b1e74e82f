import { Capability } from './capability';
import type { ModuleInstance } from './composition/module-instance';
import type { Setup } from './events';
import type { KernelSlots } from './situation';

/**
 * Says why a fork's starting state is impossible, or returns null. It runs before `begin` for an imported fork, whose
 * parent is not available to check against.
 */
export type ResumptionCheck = (
  resumes: NonNullable<Setup['resumes']>,
  slots: KernelSlots,
  instances: readonly ModuleInstance[],
) => string | null;

export const RESUMPTION = new Capability<ResumptionCheck>('resumption');
