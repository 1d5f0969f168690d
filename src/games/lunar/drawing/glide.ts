import type { Frame } from '../../../terminal/screen.js';
import type { Position } from '../rules/geometry.js';
import type { Track } from '../rules/rover.js';
import type { LunarView } from '../rules/state.js';

const GLIDE_MS = 110;
/** The first frame of a glide already shows this much of it, so that a key is answered at once. */
const HEAD_START_MS = 30;

/** Slides a rover into the cell that it has just driven to. It holds up no key: the next move ends it. */
export class Glide {
  private readonly latest = new WeakMap<Track, number>();
  private shown: readonly Track[] = [];

  /** Where each rover is drawn in this frame. */
  placesOf({ rovers }: LunarView, frame: Frame): Position[] {
    const tracks = rovers.map(({ position }) => position);
    for (const track of tracks) {
      if (track.before && this.shown.includes(track.before) && !this.shown.includes(track))
        this.latest.set(track, frame.now - HEAD_START_MS);
    }
    this.shown = tracks;
    return tracks.map((track) => {
      const left = 1 - (frame.now - (this.latest.get(track) ?? Number.NEGATIVE_INFINITY)) / GLIDE_MS;
      const { row, col, before } = track;
      if (left <= 0 || !before) return track;
      frame.animate();
      return { row: row + (before.row - row) * left * left, col: col + (before.col - col) * left * left };
    });
  }
}
