// Paints a level. The context's units are tiles.
/** @import { Artwork, Group, LevelMap, Point } from '../types.js' */
/** @import { Pen } from './pen.js' */
import { schema } from '../schema.js';
import { capital, titleOf } from '../words.js';
import { belowLetters, paintGraph, paintLetters, paintTeleports } from './mission.js';
import { chip, chipWidth, ink, outline, trace, write } from './pen.js';
import { pieceOf, purposeOf, tintOf } from './traits.js';

/** What can be hidden, with the kinds of thing in each layer. Other kinds are always shown. @type {Record<string, string[]>} */
export const layers = {
  Route: [],
  Labels: [],
  Monsters: ['monster', 'spawner', 'boss'],
  Loot: ['money', 'pickup', 'chest', 'breakable'],
  Traps: ['trap', 'plate'],
  Locks: ['door', 'key', 'seal', 'secret', 'shutter', 'button'],
  Mission: [],
};

/** Radii in tiles. @type {Record<string, number>} */
const radii = { money: 0.24, breakable: 0.26, monster: 0.36, pickup: 0.36, spawner: 0.5, chest: 0.55, trap: 0.55, plate: 0.5, boss: 1.4 };
const landmarkRadius = 1;

/** @type {Record<string, string>} */
const letters = { start: 'S', goal: 'X', shop: '$', key: 'K', button: '•', boss: '!', teleporter: 'T' };

/** @param {Group} group */
export const radiusOf = (group) => radii[group.kind] ?? landmarkRadius;

/** @param {LevelMap} map @param {Set<string>} hidden layers */
export const shownThings = (map, hidden) => (map.things ?? []).filter((group) => ![...hidden].some((layer) => layers[layer].includes(group.kind)));

/** @type {WeakMap<LevelMap, OffscreenCanvas>} */
const grounds = new WeakMap();

/** Returns the tiles at a pixel each, with rock left clear. @param {LevelMap} map */
function groundOf(map) {
  const known = grounds.get(map);
  if (known) return known;
  const { x, y, width, height, tiles, rooms = [] } = map;
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const rgba = (/** @type {string} */ color) => parseInt(`${color.slice(1)}ff`, 16);
  const palette = Object.fromEntries(Object.entries(schema.tileColors).map(([tile, color]) => [tile, tile === ' ' ? 0 : rgba(color)]));
  const tint = tintOf(map.theme);
  // A wall's face is its top at half the brightness.
  if (tint) Object.assign(palette, { '#': rgba(tint), '=': ((rgba(tint) >>> 1) & 0x7f7f7f00) + 0xff });
  tiles.forEach((row, j) => {
    for (let i = 0; i < row.length; i++) pixels.setUint32((j * width + i) * 4, palette[row[i]]);
  });
  for (const room of rooms) {
    const color = rgba(room.color);
    for (let j = room.y - y; j < room.y - y + room.height; j++) {
      for (let i = room.x - x; i < room.x - x + room.width; i++) {
        if (tiles[j]?.[i] === '.') pixels.setUint32((j * width + i) * 4, color);
      }
    }
  }
  const ground = new OffscreenCanvas(width, height);
  ground.getContext('2d')?.putImageData(image, 0, 0);
  grounds.set(map, ground);
  return ground;
}

/**
 * @param {Pen} pen
 * @param {LevelMap} map
 * @param {Set<string>} hidden layers
 * @param {number} scale CSS pixels to a tile
 * @param {Artwork} [artwork] stands in for the ground and for the things that it shows
 */
export function paint(pen, map, hidden, scale, artwork) {
  pen.imageSmoothingEnabled = scale * devicePixelRatio < (artwork ? artwork.image.width / artwork.box[2] : 1);
  if (artwork) pen.drawImage(artwork.image, ...artwork.box);
  else pen.drawImage(groundOf(map), map.x, map.y);
  pen.lineJoin = pen.lineCap = 'round';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const things = shownThings(map, hidden);
  for (const group of things) if (!letters[group.kind] && (!artwork || group.spawned || group.kind === 'trap' || group.kind === 'secret')) paintGroup(pen, group, scale);
  if (!hidden.has('Route')) paintRoute(pen, map.play?.route ?? [], scale);
  paintTeleports(pen, map, scale);
  if (!hidden.has('Labels') && hidden.has('Mission')) paintLabels(pen, map, scale);
  for (const group of things) if (letters[group.kind]) paintGroup(pen, group, scale);
  if (!hidden.has('Mission')) paintGraph(pen, map, scale);
  else if (!hidden.has('Locks')) paintLetters(pen, map, scale);
}

/** @param {Pen} pen @param {Group} group @param {number} scale */
function paintGroup(pen, group, scale) {
  const { kind, color, points = [], boxes = [] } = group;
  const letter = letters[kind];
  // Landmarks stay legible from afar and modest from near.
  const radius = letter ? Math.min(Math.max(radiusOf(group), 7 / scale), 14 / scale) : radiusOf(group);
  pen.beginPath();
  for (const box of boxes) pen.rect(...box);
  for (const [x, y] of points) {
    if (kind === 'trap') arrow(pen, x, y, radius, group.aim);
    else if (kind === 'chest' || kind === 'spawner' || kind === 'plate') pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    else {
      pen.moveTo(x + radius, y);
      pen.arc(x, y, radius, 0, 2 * Math.PI);
    }
  }
  pen.globalAlpha = group.spawned && !letter ? 0.5 : 1;
  pen.fillStyle = color;
  pen.fill();
  pen.globalAlpha = 1;
  if (letter || ['door', 'seal', 'secret', 'chest'].includes(kind)) outline(pen, ink, 1.25 / scale);
  if (letter) for (const [x, y] of points) write(pen, letter, x, y, 1.35 * radius, kind === 'key' || kind === 'teleporter' ? ink : '#fff');
}

/** @param {Pen} pen @param {number} x @param {number} y @param {number} r @param {string} [aim] */
function arrow(pen, x, y, r, aim = 'up') {
  const [dx, dy] = { up: [0, -r], down: [0, r], left: [-r, 0] }[aim] ?? [r, 0];
  pen.moveTo(x + dx, y + dy);
  pen.lineTo(x - dx - dy, y - dy + dx);
  pen.lineTo(x - dx + dy, y - dy - dx);
  pen.closePath();
}

/** @param {Pen} pen @param {Point[]} route @param {number} scale */
function paintRoute(pen, route, scale) {
  trace(pen, route);
  outline(pen, '#ffffffb0', 4.5 / scale);
  outline(pen, schema.routeColor, 2.25 / scale);
}

/** @param {Pen} pen @param {LevelMap} map @param {number} scale */
function paintLabels(pen, map, scale) {
  const rooms = map.rooms ?? [];
  for (const room of rooms) {
    const piece = pieceOf(map, room);
    // Most rooms are lairs, so those go unnamed.
    const text = piece ? titleOf(piece.id) : capital(purposeOf(room) ?? '');
    if (!text || text === 'Lair' || rooms.length === 1 || chipWidth(text, scale) > 3 * room.width) continue;
    chip(pen, text, belowLetters(map, text, [room.x + room.width / 2, room.y - 4 / scale], scale), scale, ink, piece ? '#f2c14e' : undefined);
  }
}

/** @type {WeakMap<HTMLCanvasElement, LevelMap>} */
const thumbnails = new WeakMap();

/** Paints a map's ground to fill a small canvas, unless it is there already. @param {HTMLCanvasElement} canvas @param {LevelMap} map */
export function paintThumbnail(canvas, map) {
  if (thumbnails.get(canvas) === map) return;
  thumbnails.set(canvas, map);
  const pen = /** @type {Pen} */ (canvas.getContext('2d'));
  const scale = Math.min(canvas.width / map.width, canvas.height / map.height);
  const [width, height] = [map.width * scale, map.height * scale];
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingEnabled = scale < 1;
  pen.drawImage(groundOf(map), (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
}
