// What the player has chosen on screen, for all games: the format of the settings file, and its choices in use.

import * as v from 'valibot';
import type { Files } from '../core/platform.js';
import { type FileFormat, SharedFile } from './shared-file.js';

/** Whoever reads a choice checks its value, so a new choice needs no new version. */
const settings = v.object({ choices: v.record(v.string(), v.union([v.string(), v.boolean()])) });

type Settings = v.InferOutput<typeof settings>;
type Choice = Settings['choices'][string];

const settingsOfVersion1 = v.pipe(
  v.object({ images: v.boolean() }),
  v.transform((choices) => ({ choices })),
);

const SETTINGS_FORMAT: FileFormat<Settings> = {
  name: 'perilune-settings',
  version: 2,
  noun: 'setting',
  schema: settings,
  earlier: { 1: settingsOfVersion1 },
  empty: { choices: {} },
};

export type SettingsFile = SharedFile<Settings>;

export function settingsFile(files: Files, folder: string): SettingsFile {
  return new SharedFile(files, files.join(folder, 'settings.json'), SETTINGS_FORMAT);
}

/** The choices that are remembered from one run to the next, each by a name. Only games on screen have them. */
export class Remembered {
  private constructor(
    private readonly file: SettingsFile,
    private readonly choices: Map<string, Choice>,
    private readonly warn: (text: string | undefined) => void,
  ) {}

  /** `warn` hears of trouble with the file, now and whenever it is written. */
  static async read(file: SettingsFile, warn: (text: string | undefined) => void): Promise<Remembered> {
    const { data, warning } = await file.read();
    warn(warning);
    return new Remembered(file, new Map(Object.entries(data.choices)), warn);
  }

  /** The choice of that name, if it is among `values`. */
  oneOf<Value extends Choice>(name: string, values: readonly Value[]): Value | undefined {
    return values.find((value) => value === this.choices.get(name));
  }

  isOn(name: string): boolean | undefined {
    return this.oneOf(name, [true, false]);
  }

  /** Anyone may have edited the file, so check the text before it is shown. */
  text(name: string): string | undefined {
    const value = this.choices.get(name);
    return typeof value === 'string' ? value : undefined;
  }

  /** Call it for what the player chooses, and not for a flag, which holds for one run. It writes only this choice. */
  remember(name: string, value: Choice): void {
    this.choices.set(name, value);
    void this.file
      .update(({ choices }) => ({ choices: { ...choices, [name]: value } }))
      .then(({ warning }) => this.warn(warning));
  }
}
