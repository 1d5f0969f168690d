import type { Clock } from '../core/platform.js';
import { type Notice, warningNotice } from '../play/controls.js';
import type { Input } from './keys.js';

/** Longer than a keyboard waits before it repeats a key that is held. */
const REPEAT_MS = 700;

interface QueuedKey {
  readonly key: Input;
  /** It is the same as the key before it, and came so soon after that it may never have been let go. */
  readonly isRepeat: boolean;
}

/** The keys that no screen has taken yet. */
export class KeyQueue {
  private readonly waiting: QueuedKey[] = [];
  private last = { name: '', at: 0 };

  constructor(private readonly clock: Clock) {}

  add(key: Input): void {
    const at = this.clock.now();
    this.waiting.push({ key, isRepeat: key.name === this.last.name && at - this.last.at < REPEAT_MS });
    this.last = { name: key.name, at };
  }

  take(): QueuedKey | undefined {
    return this.waiting.shift();
  }
}

/** Why a key that has no binding did nothing, where the player could not tell. */
export function unboundKeyNotice({ name }: Input): Notice | undefined {
  if (name === 'paste') return warningNotice('Pasted text was not played. To play a script, use --script FILE.');
  const isOtherScript = name > '\u024f' && /\p{L}/u.test(name);
  return warningNotice(
    isOtherScript ? 'Letter keys need a Latin keyboard layout. The arrows work in any layout.' : undefined,
  );
}
