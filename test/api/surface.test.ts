/** A difference here changes what users may rely on. Additions are recorded with `npm test -- -u`; nothing may go. */
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { listCommand, listLibrary } from '../../scripts/api-listing.js';
import { COMMANDS } from '../../src/cli/commands.js';
import * as kernscope from '../../src/index.js';
import { runJson } from '../support/cli.js';
import { example } from '../support/logs.js';

test("the library's types, as last built, are those of the listing", async () => {
  await expect(
    listLibrary(fileURLToPath(new URL('../../dist/types/index.d.ts', import.meta.url))),
  ).toMatchFileSnapshot('library.txt');
});

test('the commands and flags are those of the listing', async () => {
  const modules = await Promise.all(Object.values(COMMANDS).map((load) => load()));
  await expect(modules.map(({ command }) => listCommand(command(null))).join('')).toMatchFileSnapshot(
    'commands.txt',
  );
});

test('the library returns the documents that the commands print', async () => {
  const files = [example('attention-index.log'), example('attention-mask.log')];
  const [before, after] = await Promise.all(files.map((file) => kernscope.readProfile(file)));
  const printed = (result) => JSON.parse(JSON.stringify(result));
  expect(printed(kernscope.analyseProfile(before))).toEqual(await runJson(['profile', files[0]]));
  expect(printed(kernscope.analyseRoofline(before))).toEqual(await runJson(['roofline', files[0]]));
  expect(printed(kernscope.diffProfiles([before], [after]))).toEqual(await runJson(['diff', ...files]));
  await expect(kernscope.readProfile('missing.log')).rejects.toBeInstanceOf(kernscope.InputError);
});
