/** Has the browser ask before a reload or a closed tab ends the work. */
export function askBeforeLeavingDuring<Value>(work: Promise<Value>): Promise<Value> {
  const ask = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', ask);
  return work.finally(() => removeEventListener('beforeunload', ask));
}
