// The shapes of the handler's answers. The Go types of the same names have the comments.

/** @typedef {[number, number, number]} Point */

/** @typedef {{id: string, title: string, query: string}} Start */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {"switch" | "whole" | "number" | "choice" | "words" | "sides" | "file"} kind
 * @property {string} group
 * @property {string} unit
 * @property {string} default
 * @property {string} example
 * @property {string[] | null} choices
 * @property {number} min
 * @property {number} max
 * @property {boolean} featured
 * @property {boolean} recarves
 */

/** @typedef {{option: string, message: string, command: string}} Problem */

/** @typedef {{format: string, title: string, purpose: string, name: string, query: string, command: string}} Download */

/** @typedef {{x: number, radius: number, flipped: boolean, z: number, turn: number}} Part */

/**
 * @typedef {object} Scene
 * @property {[number, number]} bed
 * @property {Point[] | null} route
 * @property {number} routeWidth
 * @property {Part[] | null} parts
 * @property {number[] | null} cuts
 * @property {Point[] | null} marks
 */

/**
 * @typedef {object} Made
 * @property {boolean} solvable
 * @property {string} verdict
 * @property {string} proof
 * @property {[string, string][]} facts
 * @property {string[] | null} warnings
 * @property {Download[] | null} downloads
 * @property {Scene | null} scene
 * @property {string} reached
 * @property {boolean} isDraft
 * @property {Board[] | null} boards
 * @property {Lesson | null} lesson
 * @property {{click: string, level: [number, number], hasMaze: boolean} | null} opened
 * @property {string} refusal
 */

/**
 * @typedef {object} Board
 * @property {"" | "trace" | "tilt" | "twist" | "step"} control
 * @property {Room[]} rooms
 * @property {number} start
 * @property {number[]} goals
 * @property {number} fewest
 * @property {number} corridor
 * @property {Wall[] | null} walls
 * @property {string} cuts
 * @property {Marble | null} marble
 * @property {Lid | null} lid
 */

/** @typedef {{name: string, at: Point, ways: Way[], next: number}} Room */

/** @typedef {{to: number, open: boolean, toward: Point, wall: string}} Way */

/** @typedef {{name: string, at: Point, path: string}} Wall */

/** @typedef {{walls: Point[][], radius: number, start: Point, goal: Point, catch: number}} Marble */

/** @typedef {{inner: number, x: number, shut: Part, turn: number, pitch: number, nub: Point}} Lid */

/** @typedef {{lines: string[], searches: Search[]}} Lesson */

/** @typedef {{holder: string, frames: Frame[], route: number[], ending: string}} Search */

/** @typedef {{taken: number, added: number[], holds: number, next: number[]}} Frame */

/**
 * @typedef {object} Design
 * @property {string} query
 * @property {string} start
 * @property {Field[]} fields
 * @property {Problem | null} problem
 * @property {Made | null} maze
 */

/**
 * The files that show a maze. The picture is "" if there is none.
 * @typedef {{stl: ArrayBuffer | undefined, picture: string, text: string | undefined}} Views
 */

/**
 * What a mode of the page works with, from one answer until the next.
 * @typedef {object} Session
 * @property {Made} maze
 * @property {import("./stage.js").Stage} stage
 * @property {URLSearchParams} query This is the address, which follows each change at once.
 * @property {(options: Record<string, string>, changed: string) => void} set An option that is "" is left out.
 * @property {AbortSignal} signal This ends the session, and with it its listeners.
 */

/**
 * What a game in 3D is played on.
 * @typedef {{model: import("./model.js").Model, renderer: import("./renderer.js").Renderer, canvas: HTMLCanvasElement}} Table
 */

export {};
