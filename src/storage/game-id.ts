/** Names a game for life. The global is used because loading `node:crypto` would slow every scripted game. */
export function newGameId(): string {
  return crypto.randomUUID();
}
