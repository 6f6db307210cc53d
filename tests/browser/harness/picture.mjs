// Reading the stage's pixels.

import assert from 'node:assert/strict';
import { eventually } from './waiting.mjs';

/**
 * The stage's pixels: a hash, and the box on the page of all that is not black. It reads a copy,
 * because reading a canvas can change how the browser draws on it.
 */
export const picture = (lab) =>
  eventually(async () => {
    const seen = await lab.locator('canvas.stage').evaluate(async (canvas) => {
      await afterFrames(2);
      const { width, height } = canvas;
      const copy = new OffscreenCanvas(width, height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
      let [hash, left, top, right, bottom] = [0, width, height, 0, 0];
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const colour = pixels[y * width + x] & 0xffffff;
          hash = (Math.imul(hash, 31) + colour + (hash >>> 15)) | 0;
          if (!colour) continue;
          left = Math.min(left, x);
          top = Math.min(top, y);
          right = Math.max(right, x + 1);
          bottom = y + 1;
        }
      }
      const box = canvas.getBoundingClientRect();
      const scale = box.width / width;
      return {
        ...{ hash, backing: [width, height] },
        onScreen: [box.width * devicePixelRatio, box.height * devicePixelRatio],
        ...{ x: box.left + left * scale, y: box.top + top * scale },
        ...{ width: (right - left) * scale, height: (bottom - top) * scale },
      };
    });
    assert(seen.width > 0, 'The stage is blank.');
    return seen;
  });

/** One canvas pixel for each pixel of the screen. */
export const isSharp = (lab) =>
  eventually(async () => {
    const { backing, onScreen } = await picture(lab);
    assert(
      backing.every((length, axis) => Math.abs(length - onScreen[axis]) <= 1),
      `A canvas of ${backing} fills ${onScreen}.`,
    );
  });

/** Finds cells by the picture of a fully carved maze. A half, as in (0, 0.5), is a wall. */
export async function cellFinder(lab, rows, cols) {
  const { x, y, width, height } = await picture(lab);
  return (row, col) => [x + ((col + 0.5) * width) / cols, y + ((row + 0.5) * height) / rows];
}
