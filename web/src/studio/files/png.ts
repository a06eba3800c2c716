// As on the command line, a PNG has twice the pixels of its size, unless a side would have more than maxSide.
const maxScale = 2;
const maxSide = 4096;

/** An address by which an image can show the file. Revoke it after use. */
export const addressOf = (svg: File) => URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));

/** Paints an SVG with the browser's own fonts. */
export async function toPNG(svg: File): Promise<File> {
  const image = new Image();
  image.src = addressOf(svg);
  await image.decode();
  const scale = Math.min(maxScale, maxSide / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new File([await canvas.convertToBlob()], svg.name.replace(/svg$/, 'png'), { type: 'image/png' });
}
