import Bowser from 'bowser';

/** Real headers are shorter, and some of Bowser's patterns are slow on a long one. */
const READ_LENGTH = 512;

const listed = (names: Record<string, string>, name: string): string | undefined =>
  Object.values(names).find((known) => known === name);

/**
 * Such as `Firefox on Android`. Bowser names an unknown browser by quoting the header, so only names from its lists are
 * kept, and nothing that a client sent is stored or shown.
 */
export function describeDevice(userAgent: string | undefined): string | null {
  if (!userAgent) return null;
  const parser = Bowser.getParser(userAgent.slice(0, READ_LENGTH), true);
  const browser = listed(Bowser.BROWSER_MAP, parser.getBrowserName());
  const system = listed(Bowser.OS_MAP, parser.getOSName());
  if (browser && system) return browser.endsWith(system) ? browser : `${browser} on ${system}`;
  return browser ?? system ?? null;
}
