const AUTHORITY =
  "Put the host's CA certificate in a file, and give the URL sslmode=verify-full&sslrootcert=/path/to/ca.pem, " +
  'which psql takes too.';

const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/^(UNABLE_TO_VERIFY_LEAF_SIGNATURE|UNABLE_TO_GET_ISSUER_CERT|\w*SELF_SIGNED_CERT)/, AUTHORITY],
  [/^ERR_TLS_CERT_ALTNAME_INVALID/, 'Give the URL a host name that the certificate lists.'],
  [/^28000 .*no encryption$/, 'If the server requires TLS, give the URL sslmode=verify-full.'],
  [/The server does not support SSL connections$/, 'On a network that you trust, give the URL sslmode=disable.'],
];

const FILES = ['sslrootcert', 'sslcert', 'sslkey'];
/** pg verifies under these too, but prints a long warning that its next major version will not. */
const WEAKER_MODES = ['prefer', 'require', 'verify-ca'];

/** The URL as pg needs it. The original stays fit for psql. */
export function urlForDriver(url: string): string {
  const query = queryOf(url);
  // To psql this word means the usual authorities. pg would open a file of that name.
  const trustsSystem = query.get('sslrootcert') === 'system';
  const isWeaker = WEAKER_MODES.includes(query.get('sslmode') ?? '') && query.get('uselibpqcompat') !== 'true';
  // Of a repeated parameter pg takes the last, and it reads no file for an empty one.
  return `${url}${trustsSystem ? '&sslrootcert=' : ''}${trustsSystem || isWeaker ? '&sslmode=verify-full' : ''}`;
}

/** Appends the remedy to a TLS failure's message, and to its stack, which is what the log prints. */
export function addTlsRemedy(error: Error & { code?: unknown }): void {
  const { code, message, stack } = error;
  const [, remedy] = REMEDIES.find(([pattern]) => pattern.test(`${String(code)} ${message}`)) ?? [];
  if (remedy === undefined) return;
  error.message = `${message}. ${remedy}`;
  error.stack = stack?.replace(message, () => error.message);
}

/** Names the parameter, if pg failed to read one of the URL's files. */
export function explainUnreadableFile(url: string, error: unknown): unknown {
  const { syscall, path, code } = error as NodeJS.ErrnoException;
  if (syscall === undefined) return error;
  const query = queryOf(url);
  // Reading a folder fails with no path.
  const given = FILES.filter((name) => query.has(name) && (path === undefined || query.get(name) === path));
  const named = given.map((name) => `${name}=${query.get(name) ?? ''}`).join(' or ');
  return new Error(`Cannot read the file that the database URL names in ${named} (${String(code)}).`, { cause: error });
}

// Not `URL`, which refuses the hostless form that a Unix socket takes.
const queryOf = (url: string): Map<string, string> => new Map(new URLSearchParams(/\?.*/s.exec(url)?.[0]));
