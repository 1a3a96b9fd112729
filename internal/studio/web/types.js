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
 */

/** @typedef {{option: string, message: string, command: string}} Problem */

/** @typedef {{format: string, title: string, purpose: string, name: string, query: string, command: string}} Download */

/** @typedef {{x: number, radius: number, flipped: boolean, z: number, turn: number}} BoxPart */

/**
 * @typedef {object} Scene
 * @property {[number, number]} bed
 * @property {Point[] | null} route
 * @property {number} routeWidth
 * @property {{parts: BoxPart[]} | null} box
 * @property {number[] | null} cuts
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
 */

/**
 * @typedef {object} Design
 * @property {string} query
 * @property {string} start
 * @property {Field[]} fields
 * @property {Problem | null} problem
 * @property {Made | null} maze
 */

/**
 * The files that show a maze. Only the picture is always there.
 * @typedef {{stl: ArrayBuffer | undefined, picture: string, text: string | undefined}} Views
 */

export {};
