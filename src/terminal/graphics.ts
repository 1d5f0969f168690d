// The player's choice of how maps are drawn: in text, in a game's own pixels made of characters, or as true images.

import type { KeyHint } from '../play/bindings.js';
import type { Remembered } from '../storage/settings.js';
import type { Host } from './host.js';
import type { ImageSupport } from './terminal-link.js';
import { isSeenToWork } from './terminal-names.js';

/** The choice that settings of version 1 hold, for every terminal. */
const IMAGES_ANYWHERE = 'images';

function imagesChoiceOf({ name }: ImageSupport): string {
  return `images in ${name?.product ?? 'unnamed terminals'}`;
}

function isDefaultIn({ name }: ImageSupport): boolean {
  return name !== undefined && isSeenToWork(name);
}

/** Names the key for images by what it brings, and puts it second, where no window is too narrow for it. */
function withOffer(hints: KeyHint[]): KeyHint[] {
  const others = hints.filter(([, does]) => does !== 'graphics');
  return others.length < hints.length ? others.toSpliced(1, 0, ['g', 'images']) : hints;
}

interface GraphicsFlags {
  readonly graphics?: string | undefined;
  readonly ascii?: boolean | undefined;
}

/** Images are remembered for each terminal, and pixels for each game. A flag holds for one run, and comes first. */
export class Graphics {
  /** Undefined until a flag or the player chooses, and until then each map has its own default. */
  wantsPixels: boolean | undefined;
  /** What a flag, the environment or a key has settled for this run. */
  private wantsImages: boolean | undefined;
  private readonly pixelsChoice: string;

  constructor(
    private readonly host: Host,
    private readonly remembered: Remembered,
    game: string,
    { graphics, ascii }: GraphicsFlags,
  ) {
    this.pixelsChoice = `${game} in pixels`;
    const isByFlag = graphics === 'text' || graphics === 'pixel';
    this.wantsPixels = isByFlag ? graphics === 'pixel' : remembered.isOn(this.pixelsChoice);
    if (graphics !== undefined) this.wantsImages = graphics === 'image';
    else if (ascii || host.capabilities.colourLevel === 0) this.wantsImages = false;
    host.wantImages((support) => this.choiceFor(support) ?? isDefaultIn(support), graphics === 'image');
    host.reviseHints = (hints) => (this.offersImages ? withOffer(hints) : hints);
  }

  get showsImages(): boolean {
    return this.host.showsImages;
  }

  toggleImages(): void {
    const support = this.host.imageSupport;
    this.wantsImages = !this.showsImages;
    if (support) this.remembered.remember(imagesChoiceOf(support), this.wantsImages);
  }

  /** Goes from text to pixels to images, and round again. Returns true if it came to pixels that the terminal lacks. */
  next({ isPixel, hasPixels }: { readonly isPixel: boolean; readonly hasPixels: boolean }): boolean {
    const { showsImages, offersImages } = this;
    if (showsImages) this.choosePixels(false);
    if (showsImages || offersImages || (this.host.imageSupport && (isPixel || !hasPixels))) {
      this.toggleImages();
      return false;
    }
    if (hasPixels) this.choosePixels(!isPixel);
    else this.wantsPixels = !isPixel;
    return !hasPixels;
  }

  /** The terminal has images that the player has not tried, so `next` goes straight to them. */
  private get offersImages(): boolean {
    const support = this.host.imageSupport;
    return support !== undefined && !this.showsImages && this.choiceFor(support) === undefined;
  }

  private choiceFor(support: ImageSupport): boolean | undefined {
    return this.wantsImages ?? this.remembered.isOn(imagesChoiceOf(support)) ?? this.remembered.isOn(IMAGES_ANYWHERE);
  }

  private choosePixels(wantsPixels: boolean): void {
    this.wantsPixels = wantsPixels;
    this.remembered.remember(this.pixelsChoice, wantsPixels);
  }
}
