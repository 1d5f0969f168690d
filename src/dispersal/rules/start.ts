import { accept, type Checked, refuse } from '../../core/checked.js';
import { counted, quote } from '../../core/text.js';
import { LEVELS } from './levels.js';
import type { Coordinates } from './satellite.js';

const DEGREES = /^[+-]?(\d+\.?\d*|\.\d+)$/;

function parseCoordinates(text: string): Checked<Coordinates> {
  const parts = text.split(',').map((part) => part.trim().replace(/^[\u2013\u2212]/, '-'));
  if (parts.length !== 2 || !parts.every((part) => DEGREES.test(part))) {
    return refuse(`${quote(text)} is not a position. Write latitude,longitude in degrees, such as "10,20;-30,100".`);
  }
  const [lat, lon] = parts.map(Number) as [number, number];
  if (Math.abs(lat) > 90) return refuse(`A latitude is from -90 to 90, not ${lat}.`);
  if (Math.abs(lon) > 180) return refuse(`A longitude is from -180 to 180, not ${lon}.`);
  return accept([lat, lon]);
}

/** Reads starting positions written as `lat,lon;lat,lon`. */
export function parseStart(text: string): Checked<Coordinates[]> {
  const positions: Coordinates[] = [];
  for (const part of text.split(';').filter((entry) => entry.trim() !== '')) {
    const position = parseCoordinates(part);
    if (!position.ok) return position;
    positions.push(position.value);
  }
  if (positions.length >= LEVELS.min && positions.length <= LEVELS.max) return accept(positions);
  const found = counted(positions.length, 'position');
  return refuse(
    `A start has ${LEVELS.min} to ${LEVELS.max} positions, apart by semicolons and in quotes, not ${found}.`,
  );
}

export function formatStart(positions: readonly Coordinates[]): string {
  return positions.map((position) => position.join(',')).join(';');
}
