import type { UnpackLimits } from '@outflank/unpack';

/** They hold for an upload as it is sent, and again once it is unpacked. */
export const UPLOAD_LIMITS: UnpackLimits = { subject: 'An upload', bytes: 100 * 2 ** 20, files: 10_000 };
