// The real browser, for the tests and the benchmark.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath = process.env.CHROMIUM ?? folders.map((folder) => join(folder, 'chromium')).find(existsSync);
  if (!executablePath) throw new Error('There is no chromium on PATH. Install it, or set CHROMIUM to its program.');
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}

/** Waits until a game takes moves, and its map has been drawn. */
export async function playable(page: Page): Promise<void> {
  await page.locator('main:has(.pad) .map canvas:not([width="0"])').first().waitFor();
}
