export function withoutPasswords(text: string): string {
  return text.replace(/(:\/\/[^\s:/]*:)\S*@/g, '$1***@').replace(/([?&]password=)[^\s&']*/g, '$1***');
}

const ISSUED_TOKEN = /\b(of[pkr]_)[\w-]{16,}/g;
// Postgres and JSON.parse quote the value that they could not take, which may be what somebody sent.
const QUOTED_VALUES = [
  /((?:invalid input|malformed|out of range|syntax error in)[^"\n]*: )".*"/gs,
  /(\bvalue )".*"(?= is out of range)/gs,
  /(Unexpected token ).*(?= is not valid JSON)/gs,
];

/** For text that we did not write, such as a library's error. `secrets` are those that no pattern would find. */
export function withoutSecrets(text: string, secrets: Iterable<string>): string {
  let safe = withoutPasswords(text);
  for (const secret of secrets) safe = safe.replaceAll(secret, '***');
  for (const pattern of [ISSUED_TOKEN, ...QUOTED_VALUES]) safe = safe.replace(pattern, '$1***');
  return safe;
}
