export function clamp(value: number, low: number, high: number): number {
  const atLeastLow = Math.max(value, low);
  return Math.min(atLeastLow, high);
}

export function limitZoom(zoom: number, smallest: number, largest: number): number {
  const bigEnough = Math.max(zoom, smallest);
  return Math.min(bigEnough, largest);
}

export function keepInView(offset: number, top: number, bottom: number): number {
  const atMostBottom = Math.min(offset, bottom);
  return Math.max(atMostBottom, top);
}

export function isPalindrome(phrase: string): boolean {
  const letters = [...phrase];
  return letters.every((letter, index) => letter === letters[letters.length - 1 - index]);
}
