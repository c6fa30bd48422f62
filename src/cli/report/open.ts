import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Session } from '../session.js';

export async function openInBrowser(session: Session, path: string): Promise<void> {
  const { default: open } = await import('open');
  const warn = (): void => session.warn([`could not start a browser; open ${path} yourself`]);
  await open(pathToFileURL(resolve(path)).href).then((browser) => browser.on('error', warn), warn);
}
