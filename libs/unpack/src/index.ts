export type { UnpackLimits } from './allowance';
export { chunksAt, TempFile } from './temp-file';
export { forEachUnpacked, withUnpacked, type UnpackedFile } from './unpack';
