import { clamp } from '../../core/numbers.js';
import type { Capabilities } from '../../terminal/terminal.js';

type Environment = NodeJS.ProcessEnv;

function hasUnicode(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return locale ? /utf-?8/i.test(locale) : process.platform === 'win32';
}

/** On Windows, Node passes mouse reports on only from 22.17 and 24.2. */
export function hasMouse(platform: string, nodeVersion: string): boolean {
  const [major = 0, minor = 0] = nodeVersion.split('.').map(Number);
  return platform !== 'win32' || major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}

/** Takes out what was meant for other programs, and would mislead chalk and Ink. Each reads the environment as it loads. */
function prepareEnvironment(env: Environment): void {
  // With these chalk would drop all colour, and Ink would look for React's debugger.
  delete env.CI;
  delete env.DEV;
  // GNU screen has no full colour, but passes on the word of the terminal around it.
  if (env.TERM?.startsWith('screen') && !env.TMUX) {
    delete env.COLORTERM;
    delete env.TERM_PROGRAM;
  }
  // Any terminal that can show a whole screen has colour, even if chalk does not know its name.
  env.FORCE_COLOR ||= env.TERM?.includes('256col') ? '2' : '1';
}

export async function detectCapabilities(ascii: boolean): Promise<Capabilities> {
  const { env } = process;
  prepareEnvironment(env);
  const { supportsColor } = await import('chalk');
  const floor = clamp(Number(env.FORCE_COLOR) || 0, 0, 3);
  const colourLevel =
    env.NO_COLOR || env.NODE_DISABLE_COLORS || !supportsColor ? 0 : Math.max(floor, supportsColor.level);
  const unicode = !ascii && hasUnicode(env);
  // The fonts of the Linux console have no braille.
  return { colourLevel, unicode, braille: unicode && env.TERM !== 'linux' };
}
