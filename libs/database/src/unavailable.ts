/** The database cannot serve now, and may later. */
export class DatabaseUnavailable extends Error {
  override readonly name = 'DatabaseUnavailable';

  constructor(message = 'The database is unavailable.', options?: ErrorOptions) {
    super(message, options);
  }
}

const LOST_CODES = new Set([
  ...['ECONNREFUSED', 'ECONNRESET', 'ECONNABORTED', 'EPIPE', 'ETIMEDOUT'],
  ...['EHOSTDOWN', 'EHOSTUNREACH', 'ENETDOWN', 'ENETUNREACH', 'ENOTFOUND', 'EAI_AGAIN'],
  ...['08000', '08001', '08003', '08004', '08006', '08007'], // connection_exception
  ...['57P01', '57P02', '57P03', '57P04', '57P05', '25P03'], // the server ended the session, or is starting
]);

const BUSY_CODES = new Set([
  '25006', // read_only_sql_transaction: the primary has become a standby
  '40001', // serialization_failure: a replica gave the query up to follow its primary
  '40P01', // deadlock_detected
  '53100', // disk_full
  '53200', // out_of_memory
  '53300', // too_many_connections
  '55P03', // lock_not_available
  '57014', // query_canceled, as by statement_timeout
]);

// pg, its pool and TypeORM give these no code.
const LOST_MESSAGES = /^(Connection terminated|Client (has encountered a connection error|was closed)|timeout expired)/;
const BUSY_MESSAGES =
  /^(timeout exceeded when trying to connect|Query read timeout|Cannot use a pool after|Driver not Connected)/;

// Read by shape: an error made by Node itself is no `instanceof Error` in another realm.
interface ErrorFields {
  name?: unknown;
  message?: unknown;
  code?: unknown;
  severity?: unknown;
  syscall?: unknown;
  cause?: unknown;
  driverError?: unknown;
  errors?: unknown;
}

/** Whether the same request could succeed later. After a lost connection, a write may or may not have committed. */
export function isUnavailable(error: unknown): boolean {
  return errorsIn(error).some((fields) => fields instanceof DatabaseUnavailable || isLost(fields) || isBusy(fields));
}

export function isConnectionLost(error: unknown): boolean {
  return errorsIn(error).some(isLost);
}

function isLost({ name, message, code, severity, syscall }: ErrorFields): boolean {
  return (
    LOST_CODES.has(String(code)) ||
    LOST_MESSAGES.test(String(message)) ||
    // A Unix socket's file is gone while the server is down.
    (code === 'ENOENT' && syscall === 'connect') ||
    // PgBouncer reports a missing server with this code. As a mere ERROR it means a malformed query.
    (code === '08P01' && severity === 'FATAL') ||
    // TypeORM releases a transaction's runner when its connection drops between two statements.
    name === 'QueryRunnerAlreadyReleasedError' ||
    name === 'QueryRunnerProviderAlreadyReleasedError'
  );
}

function isBusy({ message, code, severity }: ErrorFields): boolean {
  return (
    BUSY_CODES.has(String(code)) ||
    BUSY_MESSAGES.test(String(message)) ||
    // The database is not accepting connections. As a mere ERROR, this code is a fault in a query.
    (code === '55000' && severity === 'FATAL')
  );
}

/** An error and all that it wraps. */
function errorsIn(error: unknown): ErrorFields[] {
  const found = new Set<ErrorFields>();
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || value === null || found.has(value)) return;
    const fields: ErrorFields = value;
    found.add(fields);
    visit(fields.cause);
    visit(fields.driverError);
    if (Array.isArray(fields.errors)) fields.errors.forEach(visit);
  };
  visit(error);
  return [...found];
}
