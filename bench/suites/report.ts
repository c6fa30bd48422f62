import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../../scripts/browser.js';
import { shippedLibrary } from '../../scripts/hexagon-outside/libraries.js';
import { CACHE } from '../../scripts/outside.js';
import { describe, kernscope, measure, type Result, type Suite } from '../harness.js';
import { repeatedLog, v75Log } from '../logs.js';

const VIEWS = { overview: '.findings', ops: '.op-details', timeline: '.slice' };

function sizeOf(what: string, path: string, atMost: number): Result {
  const { size } = statSync(path);
  return { what, detail: `${size} bytes`, value: size / 1e6, unit: 'MB', atMost };
}

/** From the start of navigation to the frame after the view is there, in a new page; the best of five. */
async function drawMs(browser: Browser, path: string, view: string, selector: string): Promise<number> {
  let best = Infinity;
  for (let run = 0; run < 5; run++) {
    // The page's own policy would forbid the polling below.
    const page = await browser.newPage({ bypassCSP: true });
    await page.goto(`${pathToFileURL(path)}#view=${view}`, { waitUntil: 'commit' });
    const drawn = await page.waitForFunction(`document.querySelector('${selector}') && performance.now()`);
    best = Math.min(best, Number(await drawn.jsonValue()));
    await page.close();
  }
  return best;
}

export const suite: Suite = async function* () {
  const [small, withLibrary, large] = ['small', 'library', 'large'].map((name) =>
    join(CACHE, `bench-${name}.html`),
  ) as [string, string, string];
  measure(kernscope('report', v75Log(), '-o', small), 1);
  yield sizeOf('the v75 report', small, 1.5);
  measure(kernscope('report', v75Log(), '--lib', shippedLibrary('0.12.9', 'v75'), '-o', withLibrary), 1);
  yield sizeOf('the v75 report with its library', withLibrary, 1.5);

  const [report, profile] = [
    measure(kernscope('report', repeatedLog(1), '-o', large)),
    measure(kernscope('profile', repeatedLog(1))),
  ];
  yield sizeOf('a million calls', large, 10);
  const detail = `report ${describe(report)}; profile ${describe(profile)}`;
  yield {
    what: 'a million calls, written',
    detail,
    value: report.seconds / profile.seconds,
    unit: "x profile's time",
    atMost: 3,
  };

  const browser = await launchChromium();
  try {
    for (const [view, selector] of Object.entries(VIEWS)) {
      const [smallMs, largeMs] = [
        await drawMs(browser, small, view, selector),
        await drawMs(browser, large, view, selector),
      ];
      const times = `${largeMs.toFixed(0)} ms against ${smallMs.toFixed(0)} ms`;
      yield {
        what: `a million calls, ${view} drawn`,
        detail: times,
        value: largeMs / smallMs,
        unit: "x the v75 report's time",
        atMost: 3,
      };
    }
  } finally {
    await browser.close();
  }
};
