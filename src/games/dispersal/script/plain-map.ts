import { clamp } from '../../../core/numbers.js';
import type { Constellation } from '../rules/constellation.js';
import { RADIANS } from '../rules/satellite.js';

/**
 * The world in Mercator's projection, from Natural Earth. It is stored, not drawn, because loading the coastlines
 * would add 8 ms to a piped game's 50. A test draws it afresh and compares.
 */
export const WORLD: readonly string[] = [
  ':. ::::::::::::::::::::. ::::::.      .::::: .::::::::::::::::::::::::::',
  '.:.:::::::::::::::::.::. :::.  ::    .::::::::::::::::::::::::::::::::::',
  '   ::::::::::::::.  ::..  ..         ::::::::::::::::::::::::::::::.::. ',
  '   ..    .:::::::::::::::         ::.:::::::::::::::::::::::::::.  :.   ',
  '           :::::::::::::..         :::::::::::::::::::::::::::::.       ',
  '           :::::::::::            ::::.:::::::::::::::::::::::. .       ',
  '           .:::::::::             :::::.:..:::::::::::::::::..::        ',
  '    .        .::: ...           .:::::::::::::::::::::::::::.           ',
  '               .:::. ::         .::::::::::::::.  .:.  :::  :           ',
  '                   .::::::       .::::::::::::      .  .: :. .          ',
  '                    :::::::::         ::::::.           :...:..::.      ',
  '                    .:::::::.         :::::: :              .::::       ',
  '                      ::::::          .:::: ..             :::::::.     ',
  '                     :::::             :::                 :::::::.     ',
  '                     :::.                                       ..    ..',
  '                     ::                                              .  ',
  '                     ::                                                 ',
  '                                                                        ',
  '                       ..                     ..        . .             ',
  '                     .:.                  :.:::::: ::::::::::::::::.    ',
];

const COLS = WORLD[0]?.length ?? 0;
const ROWS = WORLD.length;
/** A character is twice as tall as it is wide. */
const ROWS_PER_RADIAN = COLS / (2 * Math.PI) / 2;

function rowOf(lat: number): number {
  return clamp(Math.floor(ROWS / 2 - ROWS_PER_RADIAN * Math.asinh(Math.tan(lat * RADIANS))), 0, ROWS - 1);
}

/** The free place nearest to `col` for a label. */
function roomFor(label: string, row: string, col: number): number {
  const places = Array.from({ length: COLS - label.length + 1 }, (_, place) => place);
  const free = places.filter((place) => !/[\d()]/.test(row.slice(place, place + label.length)));
  return free.sort((a, b) => Math.abs(a - col) - Math.abs(b - col))[0] ?? 0;
}

export function plainMap({ satellites }: Constellation): string {
  const rows = [...WORLD];
  for (const [index, { lat, lon }] of satellites.entries()) {
    const label = `(${index + 1})`;
    const row = rows[rowOf(lat)] ?? '';
    const col = roomFor(label, row, Math.floor(((lon + 180) / 360) * COLS) - 1);
    rows[rowOf(lat)] = row.slice(0, col) + label + row.slice(col + label.length);
  }
  const labels = new Map(
    [60, 30, 0, -30, -60].map((lat) => [rowOf(lat), `${Math.abs(lat)}${['S', '', 'N'][Math.sign(lat) + 1]}`]),
  );
  const edge = `    +${'-'.repeat(COLS)}+`;
  const meridians = ['180', '90W', '0', '90E'].map((label) => label.padEnd(COLS / 4)).join('');
  return [
    edge,
    ...rows.map((row, index) => `${(labels.get(index) ?? '').padStart(3)} |${row}|`),
    edge,
    `    ${meridians}180`,
  ].join('\n');
}
