// The shapes of what is drawn, edited and played on. The Go types of the same names have the comments.

/** @typedef {[number, number, number]} Point */

/** @typedef {{x: number, y: number, radius: number, flipped: boolean, z: number, turn: number}} Part */

/**
 * @typedef {object} Scene
 * @property {[number, number]} bed
 * @property {Point[] | null} route
 * @property {number} routeWidth
 * @property {Part[] | null} parts
 * @property {number[] | null} cuts
 * @property {Point[] | null} marks
 * @property {Point[] | null} ends
 * @property {{corners: Point[], shown: Part} | null} label
 * @property {boolean} fromSide
 */

/**
 * @typedef {object} Board
 * @property {"" | "trace" | "tilt" | "twist" | "step" | "follow"} control
 * @property {Room[]} rooms
 * @property {number} start
 * @property {number[]} goals
 * @property {number} fewest
 * @property {number} stride
 * @property {number} corridor
 * @property {Wall[] | null} walls
 * @property {string} cuts
 * @property {Marble | null} marble
 * @property {Lid | null} lid
 */

/** @typedef {{name: string, at: Point, ways: Way[], next: number, outward: Point}} Room */

/** @typedef {{to: number, open: boolean, toward: Point, wall: string, door?: Point}} Way */

/** @typedef {{name: string, at: Point, path: string, area: Point[]}} Wall */

/** @typedef {{walls: Point[][], radius: number, start: Point, goal: Point, catch: number}} Marble */

/** @typedef {{inner: number, x: number, y: number, shut: Part, turn: number, pitch: number, nub: Point}} Lid */

/** @typedef {{lines: string[], searches: Search[]}} Lesson */

/** @typedef {{holder: string, frames: Frame[], route: number[], ending: string}} Search */

/** @typedef {{taken: number, added: number[], holds: number, next: number[]}} Frame */

/**
 * What a game in 3D is played on.
 * @typedef {{model: import("./model.js").Model, renderer: import("./renderer.js").Renderer, canvas: HTMLCanvasElement}} Table
 */

export {};
