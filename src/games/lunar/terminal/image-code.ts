import type { Canvas } from '../../../terminal/canvas.js';
import { type Frame, Lazy } from '../../../terminal/screen.js';
import type { Camera } from './camera.js';
import type { Scene } from './scene.js';

/** The code that draws the Moon in true pixels. */
export const IMAGE_MAP = new Lazy(() => import('../drawing/image-map.js'));

/** Draws the scene as an image and says so, if the frame has images. */
export function paintAsImage(canvas: Canvas, frame: Frame, scene: Scene, camera: Camera): boolean {
  const { images } = frame;
  images?.load(IMAGE_MAP)?.paintImageMap(canvas, frame, images, scene, camera);
  return images !== undefined;
}
