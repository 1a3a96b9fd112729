// @ts-check
// The geometry of a pour, in pixels with y down. A volume is an area, so a tube's
// liquid is the part of its outline that lies below a level line.

/** @typedef {[number, number]} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Box a tube at rest */
/** @typedef {{letter: string, amount: number}} Layer in units, from the bottom up */
/** @typedef {{outline: Point[], layers: {letter: string, shape: Point[]}[]}} Tube */
/** @typedef {{letter: string, from: Point, to: number, width: number}} Stream */

/** @param {Point[]} shape */
export function area(shape) {
  return Math.abs(shape.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = shape[(i + 1) % shape.length];
    return sum + x * nextY - nextX * y;
  }, 0)) / 2;
}

/** The outline runs from the left lip round the bottom to the right lip. @param {Box} box @returns {Point[]} */
function outline({ x, y, width, height }) {
  const r = width / 2;
  /** @type {Point[]} */
  const bottom = Array.from({ length: 17 }, (_, i) => [x + r - r * Math.cos(Math.PI * i / 16), y + height - r * 0.7 * (1 - Math.sin(Math.PI * i / 16))]);
  return [[x, y], ...bottom, [x + width, y]];
}

/** The part of a shape below a level, or with side -1 above it. @param {Point[]} shape @param {number} level @returns {Point[]} */
function cut(shape, level, side = 1) {
  return shape.flatMap(([x, y], i) => {
    const [nextX, nextY] = shape[(i + 1) % shape.length];
    const inside = side * (y - level) >= 0;
    /** @type {Point[]} */
    const points = inside ? [[x, y]] : [];
    if (inside !== side * (nextY - level) >= 0) points.push([x + (nextX - x) * (level - y) / (nextY - y), level]);
    return points;
  });
}

/** Where a falling measure meets a value. @param {(at: number) => number} measure @param {number} value @param {number} low @param {number} high */
function bisect(measure, value, low, high) {
  for (let i = 0; i < 24; i++) {
    const middle = (low + high) / 2;
    if (measure(middle) > value) low = middle; else high = middle;
  }
  return low;
}

/** The volume of a unit, which leaves some room under the lip. @param {Box} box @param {number} size */
export const unitOf = (box, size) => (area(outline(box)) - box.width * box.width * 0.4) / size;

/** @param {Point[]} shape @param {Layer[]} layers @param {number} unit @returns {Tube} */
function filled(shape, layers, unit) {
  const heights = shape.map(([, y]) => y);
  let volume = 0, floor = Math.max(...heights);
  return {
    outline: shape,
    layers: layers.filter((layer) => layer.amount > 0).map(({ letter, amount }) => {
      volume += amount * unit;
      const level = bisect((y) => area(cut(shape, y)), volume, Math.min(...heights), floor);
      const part = cut(cut(shape, level), floor, -1);
      floor = level;
      return { letter, shape: part };
    }),
  };
}

/** The units of a tube, up to an amount that need not be whole. @param {string} units @returns {Layer[]} */
const layersOf = (units, amount = units.length) => [...units].map((letter, i) => ({ letter, amount: Math.min(amount - i, 1) }));

/** @param {Box} box @param {string} units @param {number} size */
export const standing = (box, units, size) => filled(outline(box), layersOf(units), unitOf(box, size));

/**
 * One moment of a pour: the tube comes, tilts until its surface is at the lip, keeps it
 * there while it empties, and goes back.
 * @param {{box: Box, units: string}} source as before the pour
 * @param {{box: Box, units: string, had: number}} target as after it
 * @param {number} size
 * @param {1 | -1} side 1 if the source hangs to the left of the target
 * @param {number} t from 0 to 1
 * @returns {{source: Tube, target: Tube, stream?: Stream}}
 */
export function pouring(source, target, size, side, t) {
  /** @param {number} from @param {number} to */
  const phase = (from, to) => {
    const u = Math.min(Math.max((t - from) / (to - from), 0), 1);
    return u * u * (3 - 2 * u);
  };
  const unit = unitOf(source.box, size), upright = outline(source.box);
  const [lipX, lipY] = upright[side > 0 ? upright.length - 1 : 0];
  /** @param {number} angle @param {Point} lip @returns {Point[]} */
  const turned = (angle, [atX, atY]) => upright.map(([x, y]) => {
    const [sin, cos] = [Math.sin(side * angle), Math.cos(angle)];
    return [atX + (x - lipX) * cos - (y - lipY) * sin, atY + (x - lipX) * sin + (y - lipY) * cos];
  });

  const flowed = phase(0.3, 0.74), moved = (target.units.length - target.had) * flowed, left = source.units.length - moved;
  const spill = bisect((angle) => area(cut(turned(angle, [0, 0]), 0)), left * unit, 0, Math.PI / 2);
  const away = phase(0, 0.3) - phase(0.76, 1), lifted = phase(0, 0.16) - phase(0.86, 1);
  const { x, y, width } = target.box;
  /** @type {Point} */
  const lip = [lipX + (x + width / 2 - lipX) * away, lipY + (y - width * 0.55 - lipY) * lifted];

  const into = filled(outline(target.box), layersOf(target.units, target.had + moved), unit);
  const surface = Math.min(y + target.box.height, ...into.layers.flatMap((layer) => layer.shape.map(([, top]) => top)));
  const strength = Math.min(4 * Math.sqrt(flowed * (1 - flowed)), 1);
  return {
    source: filled(turned(spill * away, lip), layersOf(source.units, left), unit),
    target: into,
    stream: strength > 0 ? { letter: source.units.slice(-1), from: lip, to: surface, width: strength * width / 7 } : undefined,
  };
}
