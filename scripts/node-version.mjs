/** Whether a version meets a range like `^20.19 || >=24.11`, the only forms that `engines` uses here. */
export function satisfies(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return range.split('||').some((alternative) => {
    const [, operator, leastMajor, leastMinor] = /^(\^|>=)(\d+)\.(\d+)$/.exec(alternative.trim());
    return major === Number(leastMajor) ? minor >= Number(leastMinor) : operator === '>=' && major > Number(leastMajor);
  });
}
