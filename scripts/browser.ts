import { execFileSync } from 'node:child_process';
import { type Browser, chromium } from 'playwright-core';

function onPath(program: string): string {
  return execFileSync('which', [program], { encoding: 'utf8' }).trim();
}

/** The Chromium on the PATH, or the one that CHROMIUM names. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath('chromium'),
    args: ['--disable-gpu', '--disable-quic'],
  });
}

/** Debian's Firefox, or the one that FIREFOX names. Playwright drives only its own build, so this is Puppeteer's. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  const executablePath = process.env.FIREFOX ?? onPath('firefox-esr');
  return launch({ browser: 'firefox', executablePath, defaultViewport: { width: 1440, height: 900 } });
}
