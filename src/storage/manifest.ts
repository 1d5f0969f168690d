import { type Files, readShippedJson } from '../core/files.js';

export interface Manifest {
  readonly version: string;
  readonly team?: { readonly number?: string | number; readonly members?: string | readonly string[] };
}

/** Read when the game runs, so that a team can put in its own names without building again. */
export function readManifest(files: Files): Manifest {
  return readShippedJson(files, 'package.json');
}
