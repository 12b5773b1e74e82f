import { describeDevice } from './device';

it.each([
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) Version/18.1 Mobile/15E148 Safari/604.1', 'Safari on iOS'],
  ['Mozilla/5.0 (Linux; Android 10; K) Chrome/131.0.0.0 Mobile Safari/537.36', 'Chrome on Android'],
  [
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/131.0.0.0 Safari/537.36 Edg/131.0.0.0',
    'Microsoft Edge on Windows',
  ],
  ['Mozilla/5.0 (X11; Linux x86_64; rv:133.0) Gecko/20100101 Firefox/133.0', 'Firefox on Linux'],
  [
    'Mozilla/5.0 (Linux; Android 14) SamsungBrowser/27.0 Chrome/125.0.0.0 Safari/537.36',
    'Samsung Internet for Android',
  ],
  ['Call 555 0100/1.0 (Windows NT 10.0)', 'Windows'],
  ['Call 555 0100/1.0 now', null],
  ['curl/8.11.0', null],
  ['', null],
  ['<script>Ada</script>', null],
  [undefined, null],
])('describes %j as %j', (userAgent, device) => {
  expect(describeDevice(userAgent)).toBe(device);
});
