import * as v from 'valibot';
import type { Files } from '../core/files.js';
import { type FileFormat, SharedFile } from './shared-file.js';

const settings = v.object({ images: v.boolean() });

export type Settings = v.InferOutput<typeof settings>;

const SETTINGS_FORMAT: FileFormat<Settings> = {
  name: 'perilune-settings',
  version: 1,
  noun: 'setting',
  schema: settings,
  empty: { images: false },
};

/** What the player has chosen, for all games. */
export function settingsFile(files: Files, folder: string): SharedFile<Settings> {
  return new SharedFile(files, files.join(folder, 'settings.json'), SETTINGS_FORMAT);
}
