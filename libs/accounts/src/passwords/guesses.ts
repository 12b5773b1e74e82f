import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database, END_IF_ABANDONED } from '@outflank/database';
import { Refused } from '@outflank/rules';
import type { EntityManager } from 'typeorm';
import { usernameKey } from '../logins/username';
import { isPassword } from './password';

/** A signed-in player's guesses are counted apart, so that strangers cannot keep them from changing their login. */
export type Account = { readonly username: string } | { readonly playerId: string };

export interface Guess {
  readonly account: Account;
  /** An address, or a session. */
  readonly source: string;
  readonly password: string;
}

interface Limit {
  readonly burst: number;
  readonly secondsEach: number;
}

// One source cannot use up the account's allowance, so it cannot keep the owner out.
const PER_SOURCE: Limit = { burst: 10, secondsEach: 60 };
const PER_ACCOUNT: Limit = { burst: 20, secondsEach: 30 };
const ALL_SOURCES = '';

const COUNT = `
  INSERT INTO password_guesses AS counted VALUES ($1, $2, clock_timestamp() + make_interval(secs => $3))
  ON CONFLICT (account, source)
  DO UPDATE SET clear_at = greatest(counted.clear_at, clock_timestamp()) + make_interval(secs => $3)
  RETURNING extract(epoch FROM clear_at - clock_timestamp())::float8 AS seconds`;

const REFUND = `
  UPDATE password_guesses SET clear_at = clear_at - make_interval(secs => $3) WHERE account = $1 AND source = $2`;

const CLEAR_SOURCE = 'DELETE FROM password_guesses WHERE account = $1 AND source = $2';

const SWEEP = `
  DELETE FROM password_guesses WHERE (account, source) IN (
    SELECT account, source FROM password_guesses WHERE clear_at < now() FOR UPDATE SKIP LOCKED)`;

/** Hashed, since people type passwords into the wrong box. */
const keyOf = (account: Account): string =>
  hash('sha256', 'username' in account ? `username ${usernameKey(account.username)}` : `player ${account.playerId}`);

/** Limits wrong passwords across all nodes. A username that nobody has is counted like any other. */
@Injectable()
export class Guesses {
  private readonly manager: EntityManager;

  constructor(database: Database) {
    this.manager = database.dataSource.manager;
  }

  /** Counts the guess before it is hashed, so that parallel ones cannot pass the limit, and refunds a right one. */
  async isRight(guess: Guess, passwordHash: string | undefined): Promise<boolean> {
    const [account, source] = [keyOf(guess.account), hash('sha256', guess.source)];
    await this.count(account, source);
    const isRight = await isPassword(guess.password, passwordHash);
    if (isRight) {
      await this.manager.query(REFUND, [account, ALL_SOURCES, PER_ACCOUNT.secondsEach]);
      await this.manager.query(CLEAR_SOURCE, [account, source]);
    }
    await this.manager.query(SWEEP);
    return isRight;
  }

  async clear(account: Account, manager: EntityManager): Promise<void> {
    // The row of all sources first, which is the order in which `count` locks them.
    await manager.query(CLEAR_SOURCE, [keyOf(account), ALL_SOURCES]);
    await manager.query('DELETE FROM password_guesses WHERE account = $1', [keyOf(account)]);
  }

  /** A refusal rolls both counts back, so trying again too soon does not lengthen the wait. */
  private count(account: string, source: string): Promise<void> {
    return this.manager.transaction(async (manager) => {
      const secondsOver = async (counted: string, { burst, secondsEach }: Limit): Promise<number> => {
        const [{ seconds }] = await manager.query<[{ seconds: number }]>(COUNT, [account, counted, secondsEach]);
        return Math.ceil(seconds - burst * secondsEach);
      };
      await manager.query(END_IF_ABANDONED);
      const retryAfter = Math.max(await secondsOver(ALL_SOURCES, PER_ACCOUNT), await secondsOver(source, PER_SOURCE));
      if (retryAfter <= 0) return;
      const detail = `Too many wrong passwords for this username. Try again in ${retryAfter} s.`;
      throw new Refused({ code: 'rate-limited', detail, fields: { retryAfter } });
    });
  }
}
