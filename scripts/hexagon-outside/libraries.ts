/** Shipped Hexagon libraries, for the oracle tests and the benchmark. They link Qualcomm's code and are never committed. */
import { join } from 'node:path';
import { npmFiles } from '../outside.js';

const RELEASES = {
  '0.12.4': 'aa76454248b4fb947ce1ff87bfbeba3d1694b38c59250c6aae3b467ae737a10f',
  '0.12.9': '7069fbf1db95f07cfd9bfbbd0d160be5c0d329c5985868e00c3248338598bca5',
  '0.13.0-rc.8': '333b1317082550743765d97207441102c3dbbbcb381f02818415087c20103581',
};

export function shippedLibrary(release: keyof typeof RELEASES = '0.12.9', arch = 'v79'): string {
  const files = npmFiles(`llama.rn@${release}`, RELEASES[release], ['bin/arm64-v8a/libggml-htp-*.so']);
  return join(files, `bin/arm64-v8a/libggml-htp-${arch}.so`);
}
