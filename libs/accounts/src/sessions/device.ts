type Signs = readonly (readonly [name: string, sign: RegExp])[];

// In order, since each browser also names those that it descends from.
const PROGRAMS: Signs = [
  ['Edge', /\bEdg(?:A|iOS)?\//],
  ['Opera', /\bOP[RT]\//],
  ['Samsung Internet', /\bSamsungBrowser\//],
  ['Firefox', /\b(?:Firefox|FxiOS)\//],
  ['Chrome', /(?:Chrome|Chromium|CriOS)\//],
  ['Safari', /\bSafari\//],
  ['A browser', /^Mozilla\//],
  ['curl', /^curl\//],
  ['Node.js', /^(?:node|undici)\b/i],
  ['Python', /^python/i],
];

const SYSTEMS: Signs = [
  ['iPhone', /\biPhone\b/],
  ['iPad', /\biPad\b/],
  ['Android', /\bAndroid\b/],
  ['ChromeOS', /\bCrOS\b/],
  ['Windows', /\bWindows\b/],
  ['macOS', /\bMacintosh\b/],
  ['Linux', /\bLinux\b/],
];

/** Such as `Firefox on Android`. It is made of our own words, so nothing that a client sent is stored or shown. */
export function describeDevice(userAgent = ''): string | null {
  const names = [PROGRAMS, SYSTEMS].flatMap((signs) => signs.find(([, sign]) => sign.test(userAgent))?.[0] ?? []);
  return names.join(' on ') || null;
}
