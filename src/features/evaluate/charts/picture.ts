import { select } from 'd3-selection';
import type { Chart, Table, Venn } from '../../../core/evaluation/figure.ts';
import { recordLines } from '../../../core/evaluation/table-text.ts';

const MARGIN = 12;
const LINE = 20;
const PNG_SCALE = 3;
const FONT = 'Helvetica, Arial, sans-serif';
const STYLES = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-dasharray', 'font-size', 'font-weight'];

/** A copy with its colours spelled out, as those of the light theme: a figure is for white paper. */
function forPrint(original: SVGSVGElement): SVGSVGElement {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = 'light';
  const copy = original.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  for (const [at, element] of original.querySelectorAll('*').entries()) {
    if (!element.matches('path, line, circle, rect, text')) continue;
    const style = getComputedStyle(element);
    for (const name of STYLES) copies[at].setAttribute(name, style.getPropertyValue(name).replaceAll('px', ''));
  }
  dataset.theme = theme;
  for (const element of copies) if (element.matches('.plot-pointer, [fill="rgba(0, 0, 0, 0)"]')) element.remove();
  for (const element of [copy, ...copies]) {
    for (const { name, value } of [...element.attributes]) {
      if (/^(class|style|role|tabindex|aria-.*)$/.test(name) || value.includes('var(')) element.removeAttribute(name);
    }
  }
  return copy;
}

/** The figure as it is drawn on the screen, under its title and over its legend, with the record as its description. */
export function svgOf({ id, title }: Chart | Venn, record: Table): string {
  const card = document.querySelector(`[data-figure="${id}"]`) as Element;
  const drawing = card.querySelector('svg.recharts-surface, svg.venn') as SVGSVGElement;
  const legend = [...card.querySelectorAll('.plot-legend li')];
  const { width, height } = drawing.viewBox.baseVal;
  const top = MARGIN + LINE + 4;
  const size = { width: width + 2 * MARGIN, height: top + height + legend.length * LINE + MARGIN };

  const sheet = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  const root = select(sheet).attr('width', size.width).attr('height', size.height).attr('font-family', FONT);
  root.attr('viewBox', `0 0 ${size.width} ${size.height}`).attr('font-size', 12);
  root.append('desc').text(recordLines(record).join('\n'));
  root.append('rect').attr('width', size.width).attr('height', size.height).attr('fill', 'white');
  const write = (text: string, x: number, y: number) => root.append('text').attr('x', x).attr('y', y).text(text);
  const put = (part: SVGSVGElement, x: number, y: number) =>
    root
      .append(() => forPrint(part))
      .attr('x', x)
      .attr('y', y);
  write(title, MARGIN, MARGIN + 12)
    .attr('font-weight', 'bold')
    .attr('font-size', 13);
  put(drawing, MARGIN, top).attr('width', width).attr('height', height);
  for (const [line, item] of legend.entries()) {
    const y = top + height + line * LINE + 6;
    put(item.querySelector('svg') as SVGSVGElement, 2 * MARGIN, y);
    write(item.textContent, 2 * MARGIN + 30, y + 10);
  }
  return new XMLSerializer().serializeToString(sheet);
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
