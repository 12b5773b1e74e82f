import { ADMIN_TOKEN, expect, expectAccessible, PHONE, test } from './site';

test('sends its pages under a policy that allows only their own scripts, and compressed', async ({ site, request }) => {
  const page = await request.get(`${site.url}/games/any?ply=3`);
  expect(page.headers()['content-security-policy']).toMatch(/^default-src 'self'; style-src/);
  const [script] = /\/assets\/[\w-]+\.js/.exec(await page.text());
  expect((await request.get(site.url + script)).headers()).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  });
  for (const path of ['/assets/none.js', '/assets/../index.html', '/none'])
    expect(await (await request.get(site.url + path)).json()).toMatchObject({ code: 'not-found' });
});

test("lets an analyst into analytics alone, and keeps each person's theme", async ({ site, visit }) => {
  const { token } = await site.admin.call((http) => http.POST('/v1/keys', { body: { role: 'analyst', name: 'Cy' } }));
  const page = await visit('/studio', { ...PHONE, expectedErrors: /401/ });
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
  await expectAccessible(page);
  const signIn = async (text) => {
    await page.getByLabel('Admin token', { exact: true }).fill(text);
    await page.getByRole('button', { name: 'Sign in' }).click();
  };
  await signIn(`${ADMIN_TOKEN}x`);
  await expect(page.getByText('does not know this token')).toBeVisible();
  await signIn(token);
  await expect(page.getByText("This is an analyst's token")).toBeVisible();

  for (const name of ['Analytics', 'Use the dark theme']) {
    await page.getByRole('button', { name: 'Account' }).click();
    await page.getByRole('menuitem', { name }).click();
    await expect(page.getByRole('menu')).toBeHidden();
  }
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark');
  await expect(page.getByRole('navigation', { name: 'Analytics' })).toBeVisible();
  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('menuitem', { name: 'Sign out as analyst' }).click();
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
});
