import type { SharedFile } from '../storage/shared-file.js';
import type { Settings } from '../storage/store.js';
import type { Host } from './host.js';

/** How maps are drawn: in text, in a game's own pixels made of characters, or as true images. */
export class Graphics {
  /** Undefined until a flag or the player chooses, and until then each map has its own default. */
  wantsPixels: boolean | undefined;

  constructor(
    private readonly host: Host,
    private readonly settings: SharedFile<Settings>,
  ) {}

  get showsImages(): boolean {
    return this.host.showsImages;
  }

  /** A flag holds for one run. Without one, images are on if the player last chose them. */
  async start(flag: string | undefined): Promise<void> {
    if (flag !== undefined && flag !== 'image') this.wantsPixels = flag === 'pixel';
    const stored = flag === undefined ? await this.settings.read() : undefined;
    this.host.warn(stored?.warning);
    this.host.wantImages(stored?.data.images ?? flag === 'image', flag === 'image');
  }

  toggleImages(): void {
    const images = !this.host.showsImages;
    this.host.wantImages(images);
    void this.settings.update((earlier) => ({ ...earlier, images })).then(({ warning }) => this.host.warn(warning));
  }

  /** Goes from text to pixels to images, and round again. Returns true if it came to pixels that the terminal lacks. */
  next({ isPixel, hasPixels }: { readonly isPixel: boolean; readonly hasPixels: boolean }): boolean {
    const { hasImages, showsImages } = this.host;
    if (showsImages) this.wantsPixels = false;
    if (showsImages || (hasImages && (isPixel || !hasPixels))) {
      this.toggleImages();
      return false;
    }
    this.wantsPixels = !isPixel;
    return !hasPixels;
  }
}
