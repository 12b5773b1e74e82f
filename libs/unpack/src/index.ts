export { Allowance, type UnpackLimits } from './allowance';
export { chunksAt, TempFile } from './temp-file';
export { withUnpacked, type UnpackedFile, type UnpackOptions } from './unpack';
