/** pg allows a user without a host (`postgres://ada@/games?host=/run/postgresql`), which `URL` does not. */
function parse(url: string): URL | null {
  const candidate = [url, url.replace('@/', '@localhost/')].find((text) => URL.canParse(text));
  return candidate === undefined ? null : new URL(candidate);
}

export function isDatabaseUrl(url: string): boolean {
  const parsed = /^postgres(ql)?:\/\//.test(url) ? parse(url) : null;
  // An unescaped /, ? or # in a password ends the address early, and the rest would be shown as the database's name.
  return parsed !== null && !parsed.hash && !`${parsed.pathname}${parsed.search.split('=')[0] ?? ''}`.includes('@');
}

export function hasPassword(url: string): boolean {
  const parsed = parse(url);
  return Boolean(parsed?.password) || Boolean(parsed?.searchParams.has('password'));
}

export function withPassword(url: string, password: string): string {
  const encoded = encodeURIComponent(password);
  const parsed = URL.canParse(url) ? new URL(url) : null;
  if (!parsed?.host) return `${url}${url.includes('?') ? '&' : '?'}password=${encoded}`;
  parsed.password = encoded;
  return parsed.href;
}

/** The host, port and name of a database, which are safe to print. */
export function databaseAddress(url: string): string {
  const parsed = parse(url);
  return `${parsed?.searchParams.get('host') ?? parsed?.host ?? ''}${parsed?.pathname ?? ''}`;
}
