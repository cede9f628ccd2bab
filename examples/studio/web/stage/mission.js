// Paints how a floor is put together: its graph of rooms, and which opener belongs to which barrier.
/** @import { Barrier, LevelMap, Point, Room } from '../types.js' */
/** @import { Pen } from './pen.js' */
import { chip, chipWidth, circle, ink, outline, trace } from './pen.js';

const [veil, teleportColor] = ['#10121ab8', '#38bdf8'];

/** @param {Room} room @returns {Point} */
const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** Returns the place of the letter that stands beside a point. @param {Point} point @param {number} scale @returns {Point} */
const beside = ([x, y], scale) => [x - 10 / scale, y + 10 / scale];

/** Moves a chip down if a barrier's letter would cover it. @param {LevelMap} map @param {string} text @param {Point} middle @param {number} scale @returns {Point} */
export function belowLetters({ barriers = [] }, text, [x, y], scale) {
  const line = 17 / scale;
  const letters = barriers.filter(({ openers }) => openers?.length).map(({ at }) => beside(at, scale));
  const covering = letters.find((at) => Math.abs(at[0] - x) < (chipWidth(text, scale) + line) / 2 && Math.abs(at[1] - y) < line);
  return [x, covering ? covering[1] + line : y];
}

/** Puts the same letter on each barrier and on what opens it. @param {Pen} pen @param {LevelMap} map @param {number} scale */
export function paintLetters(pen, map, scale) {
  for (const { label, color, at, openers = [] } of map.barriers ?? []) {
    // From afar, one letter stands for all the openers of a room.
    const apart = openers.filter(({ room }, i) => scale > 10 || room !== openers[i - 1]?.room);
    if (apart.length > 0) for (const point of [at, ...apart.map((opener) => opener.at)]) chip(pen, label, beside(point, scale), scale, color, ink);
  }
}

/** Rings a barrier and its openers, and joins them. @param {Pen} pen @param {Barrier} barrier @param {number} scale */
export function highlight(pen, { at, color, openers = [] }, scale) {
  for (const [shade, width] of /** @type {const} */ ([[ink, 6], ['#fff', 4], [color, 2]])) {
    for (const end of [at, ...openers.map((opener) => opener.at)]) {
      trace(pen, [at, end]);
      outline(pen, shade, (width - 1) / scale, [7 / scale, 7 / scale]);
      circle(pen, end, Math.max(2, 14 / scale));
      outline(pen, shade, width / scale);
    }
  }
}

/** Joins each teleporter to its partner. @param {Pen} pen @param {LevelMap} map @param {number} scale */
export function paintTeleports(pen, { teleports = [], rooms = [], things = [] }, scale) {
  const portals = things.filter(({ kind }) => kind === 'teleporter').flatMap(({ points = [] }) => points);
  /** @param {Room} room @returns {Point} its portal, or its middle if it has several */
  function portalOf(room) {
    const own = portals.filter(([x, y]) => x >= room.x && x <= room.x + room.width && y >= room.y && y <= room.y + room.height);
    return own.length === 1 ? own[0] : middleOf(room);
  }
  for (const ends of teleports) {
    trace(pen, ends.map((i) => portalOf(rooms[i])));
    outline(pen, teleportColor, 1.5 / scale, [2 / scale, 5 / scale]);
  }
}

/** Dims the map, and draws over it the rooms by name and the ways between them. @param {Pen} pen @param {LevelMap} map @param {number} scale */
export function paintGraph(pen, { rooms = [], passages = [], teleports = [], barriers = [] }, scale) {
  pen.save();
  pen.resetTransform();
  pen.fillStyle = veil;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
  for (const [from, to] of passages) {
    const teleport = teleports.some((ends) => ends[0] === from && ends[1] === to);
    trace(pen, [middleOf(rooms[from]), middleOf(rooms[to])]);
    outline(pen, teleport ? teleportColor : '#c9cee3', 2.5 / scale, teleport ? [2 / scale, 6 / scale] : []);
  }
  for (const room of rooms) {
    circle(pen, middleOf(room), 9 / scale);
    pen.fillStyle = room.color;
    pen.fill();
    outline(pen, ink, 2 / scale);
  }
  rooms.forEach((room, i) => {
    const [x, y] = middleOf(room);
    if (room.name) chip(pen, room.name, [x, y + 19 / scale], scale);
    const opened = barriers.filter(({ openers }) => openers?.some((opener) => opener.room === i));
    opened.forEach(({ label, color }, n) => chip(pen, label, [x + (18 * (n + 1)) / scale, y - 6 / scale], scale, color, ink));
  });
  for (const { from, to, label, color, kind, openers } of barriers) {
    if (!rooms[from] || !rooms[to]) continue;
    const [a, b] = [middleOf(rooms[from]), middleOf(rooms[to])];
    chip(pen, openers ? `${kind} ${label}` : kind.split(' ')[0], [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], scale, color, ink);
  }
}
