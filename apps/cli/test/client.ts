/** A bare HTTP client for a served binary. It throws on any answer but a success. */
export function clientOf(url: string) {
  const call = async (path: string, init: RequestInit) => {
    const response = await fetch(`${url}/v1${path}`, init);
    const body = await response.json();
    if (!response.ok) throw Object.assign(new Error(`${path}: ${JSON.stringify(body)}`), { status: response.status });
    return body;
  };
  return {
    get: (path: string) => call(path, {}),
    post: (path: string, token: string | null, body: object = {}, key?: string) =>
      call(path, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          ...(token && { authorization: `Bearer ${token}` }),
          ...(key && { 'idempotency-key': key }),
        },
        body: JSON.stringify(body),
      }),
  };
}

/** Works through the items, `width` at a time. */
export async function inParallel<T>(items: T[], width: number, work: (item: T) => Promise<void>): Promise<void> {
  const queue = items.values();
  await Promise.all(
    Array.from({ length: width }, async () => {
      for (const item of queue) await work(item);
    }),
  );
}
