// The shapes of the handler's answers. The Go types of the same names have the comments.

/** @import {Board, Lesson, Scene} from "./board-types.js" */

/** @typedef {{id: string, title: string, query: string}} Preset */

/**
 * Tells of a change in one field of the form. A file has two options.
 * @typedef {(field: string, options: Record<string, string>, isTyped: boolean) => void} Change
 */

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
 * @property {string[] | null} resets
 * @property {number} min
 * @property {number} max
 * @property {boolean} featured
 * @property {boolean} hidden
 * @property {boolean} aside
 * @property {string} note
 * @property {Record<string, string>} [pictures]
 * @property {string} [typedAs]
 */

/** @typedef {{option: string, message: string, command: string}} Problem */

/**
 * @typedef {object} Download
 * @property {string} format
 * @property {string} title
 * @property {string} purpose
 * @property {string} name
 * @property {string} query
 * @property {string} command
 * @property {string[]} reads
 * @property {Download | null} withRoute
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
 * @property {boolean} usesSeed
 * @property {string} base
 * @property {boolean} editsAside
 * @property {Board[] | null} boards
 * @property {Lesson | null} lesson
 * @property {{click: string, level: [number, number], hasMaze: boolean} | null} opened
 * @property {string} refusal
 */

/**
 * @typedef {object} Design
 * @property {Record<string, string>} pins
 * @property {Preset[]} presets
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
 * @property {(options: Record<string, string>) => void} set An option that is "" is left out.
 * @property {(options: Record<string, string>, steps: object) => void} setEdits
 * @property {AbortSignal} signal This ends the session, and with it its listeners.
 */

export {};
