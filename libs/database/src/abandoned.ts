/**
 * For a transaction whose locks other nodes wait for. If its node freezes or is cut off, Postgres would otherwise keep
 * the locks until TCP times out, which takes two hours.
 */
export const END_IF_ABANDONED = `SET LOCAL idle_in_transaction_session_timeout = '30s'`;
