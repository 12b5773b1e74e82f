import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';

/** Both parts must be safe to repeat, since an admin may erase a player twice. */
export interface ErasureStep {
  /** Inside the transaction that removes the name. */
  during?(playerId: string, manager: EntityManager): Promise<void>;
  /** After its commit, and before the player is taken out of their games. */
  after?(playerId: string): Promise<void>;
}

/** What the libraries above this one do when a player is erased. */
@Injectable()
export class ErasureSteps {
  private readonly steps: ErasureStep[] = [];

  add(step: ErasureStep): void {
    this.steps.push(step);
  }

  async during(playerId: string, manager: EntityManager): Promise<void> {
    for (const step of this.steps) await step.during?.(playerId, manager);
  }

  async after(playerId: string): Promise<void> {
    for (const step of this.steps) await step.after?.(playerId);
  }
}
