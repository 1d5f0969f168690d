import { accept, type Checked, refuse } from '../../../core/checked.js';
import { counted, quote } from '../../../core/text.js';
import { LEVELS } from './levels.js';
import { BEARINGS, type Compass, type Coordinates } from './satellite.js';

/** A number of degrees, perhaps with a degree sign, and with a sign or a compass letter but not both. */
const DEGREES = /^(?:([+-])|([NSEW])\s*)?(\d+\.?\d*|\.\d+)\s*[°º˚]?\s*([NSEW])?$/i;

interface Angle {
  readonly degrees: number;
  readonly axis?: 'lat' | 'lon';
}

function parseAngle(text: string): Angle | undefined {
  const [, sign, before, digits, after] = DEGREES.exec(text.trim().replace(/^[\u2013\u2212]/, '-')) ?? [];
  if (digits === undefined || [sign, before, after].filter(Boolean).length > 1) return undefined;
  const letter = (before ?? after)?.toUpperCase() as Compass | undefined;
  if (!letter) return { degrees: Number(`${sign ?? ''}${digits}`) };
  const { lat, lon } = BEARINGS[letter];
  return { degrees: (lat + lon) * Number(digits) + 0, axis: lat === 0 ? 'lon' : 'lat' };
}

/** Latitude first, unless compass letters say otherwise. */
function parseAngles(text: string): Coordinates | undefined {
  const [first, second, ...more] = text.split(text.includes(',') ? ',' : /(?<=[NSEW])\s+(?=\d)/i).map(parseAngle);
  if (!first || !second || more.length > 0) return undefined;
  if (first.axis === 'lon' && second.axis === 'lat') return [second.degrees, first.degrees];
  return first.axis === 'lon' || second.axis === 'lat' ? undefined : [first.degrees, second.degrees];
}

function parseCoordinates(text: string): Checked<Coordinates> {
  const angles = parseAngles(text);
  if (!angles)
    return refuse(`${quote(text)} is not a position. Write latitude,longitude in degrees, such as "10,20;30S,100E".`);
  const [lat, lon] = angles;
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
