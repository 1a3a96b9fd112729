// Draws flat-shaded triangles with WebGL.

import { Camera } from "./camera.js";
import { minus } from "./matrix.js";
import { firstHit } from "./shapes.js";

/** @import {Point} from "./board-types.js" */

/**
 * @typedef {object} Piece
 * @property {Float32Array} corners
 * @property {Point} colour
 * @property {DOMMatrix} place
 * @property {number[]} [cut] All beyond this plane is left out: where ax + by + cz + d > 0.
 * @property {number} [opacity] Pieces that can be seen through must come last.
 * @property {boolean} [isBed]
 * @property {boolean} [showsThrough] Nothing that comes before it hides it.
 */

/** @typedef {{pieces: Piece[], middle: Point, radius: number, height: number}} Picture */

const vertexShader = `#version 300 es
uniform mat4 place, view, projection;
in vec3 corner;
out vec3 own, world, seen;
void main() {
  own = corner;
  world = (place * vec4(corner, 1)).xyz;
  seen = (view * vec4(world, 1)).xyz;
  gl_Position = projection * vec4(seen, 1);
}`;

// A face's normal comes from how its place changes across the screen, so the STL's corners
// are all that is sent. Where a cut lays the inside bare, back faces stand for the cut face.
const fragmentShader = `#version 300 es
precision highp float;
uniform vec4 colour, cut;
uniform float height;
uniform bool isBed;
in vec3 own, world, seen;
out vec4 pixel;
void main() {
  vec3 normal = normalize(cross(dFdx(seen), dFdy(seen)));
  vec2 toLine = abs(fract(own.xy / 10.0 + 0.5) - 0.5) * 10.0 / fwidth(own.xy);
  if (dot(cut, vec4(world, 1)) > 0.0 || isBed && !gl_FrontFacing) discard;
  float light = 0.42 + 0.5 * max(dot(normal, normalize(vec3(-0.35, 0.65, 0.7))), 0.0) + 0.12 * normal.z;
  vec3 lit = mix(colour.rgb * 0.72, mix(colour.rgb, vec3(1), 0.3), clamp(own.z / height, 0.0, 1.0)) * light;
  float alpha = colour.a;
  if (!gl_FrontFacing) lit = colour.rgb * 0.45;
  if (isBed) {
    lit = colour.rgb;
    alpha = mix(0.42, 0.22, clamp(min(toLine.x, toLine.y), 0.0, 1.0));
  }
  pixel = vec4(lit * alpha, alpha);
}`;

export class Renderer {
  #gl;
  #canvas;
  /** @type {WebGLProgram | undefined} */
  #program;
  /** @type {Map<Float32Array, WebGLBuffer>} These are the triangles that the graphics card holds. */
  #buffers = new Map();
  /** @type {Picture | undefined} */
  #picture;
  #isDrawPending = false;

  /**
   * Returns undefined where WebGL is missing.
   * @param {HTMLCanvasElement} canvas
   */
  static on(canvas) {
    const gl = canvas.getContext("webgl2");
    return gl ? new Renderer(canvas, gl) : undefined;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} gl
   */
  constructor(canvas, gl) {
    this.#gl = gl;
    this.#canvas = canvas;
    this.camera = new Camera(canvas, () => this.#redraw());
    new ResizeObserver(() => this.#redraw()).observe(canvas);
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault()); // That asks for it back.
    canvas.addEventListener("webglcontextrestored", () => {
      this.#program = undefined;
      this.#buffers.clear();
      this.#redraw();
    });
  }

  /** @param {Picture} picture */
  show(picture) {
    this.#picture = picture;
    for (const [corners, buffer] of this.#buffers) {
      if (picture.pieces.some((piece) => piece.corners === corners)) continue;
      this.#gl.deleteBuffer(buffer);
      this.#buffers.delete(corners);
    }
    this.#redraw();
  }

  /**
   * Returns the point of some triangles that is under the pointer, if any is.
   * @param {Float32Array} corners
   * @param {MouseEvent} event
   */
  pick(corners, event) {
    if (!this.#picture) return undefined;
    const { view, projection } = this.camera.matrices(this.#picture.middle, this.#picture.radius);
    const fromScreen = projection.multiply(view).inverse();
    const across = (2 * event.offsetX) / this.#canvas.clientWidth - 1;
    const up = 1 - (2 * event.offsetY) / this.#canvas.clientHeight;
    /** @type {(depth: number) => Point} */
    const at = (depth) => {
      const { x, y, z, w } = fromScreen.transformPoint(new DOMPoint(across, up, depth));
      return [x / w, y / w, z / w];
    };
    return firstHit(corners, at(-1), minus(at(1), at(-1)));
  }

  /**
   * Returns the step across the screen, in pixels and with y up, from a point of the picture to the pointer.
   * @param {Point} point
   * @param {MouseEvent} event
   * @returns {Point}
   */
  stepToPointer(point, event) {
    if (!this.#picture) return [0, 0, 0];
    const { view, projection } = this.camera.matrices(this.#picture.middle, this.#picture.radius);
    const { x, y, w } = projection.multiply(view).transformPoint(new DOMPoint(...point));
    return [event.offsetX - ((1 + x / w) * this.#canvas.clientWidth) / 2, ((1 - y / w) * this.#canvas.clientHeight) / 2 - event.offsetY, 0];
  }

  #redraw() {
    if (this.#isDrawPending) return;
    this.#isDrawPending = true;
    requestAnimationFrame(() => {
      this.#isDrawPending = false;
      if (this.#picture && this.#canvas.clientHeight > 0) this.#draw(this.#picture);
    });
  }

  /** @param {Picture} picture */
  #draw(picture) {
    const gl = this.#gl;
    const program = (this.#program ??= link(gl));
    const uniform = (/** @type {string} */ name) => gl.getUniformLocation(program, name);
    this.#fitCanvas();
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);

    const { view, projection } = this.camera.matrices(picture.middle, picture.radius);
    gl.uniformMatrix4fv(uniform("view"), false, view.toFloat32Array());
    gl.uniformMatrix4fv(uniform("projection"), false, projection.toFloat32Array());
    gl.uniform1f(uniform("height"), picture.height);
    for (const { corners, colour, place, cut = [0, 0, 0, 0], opacity = 1, isBed = false, showsThrough = false } of picture.pieces) {
      gl.uniformMatrix4fv(uniform("place"), false, place.toFloat32Array());
      gl.uniform4fv(uniform("colour"), [...colour, opacity]);
      gl.uniform4fv(uniform("cut"), cut);
      gl.uniform1i(uniform("isBed"), Number(isBed));
      this.#bind(corners);
      gl.depthMask(true);
      if (showsThrough) gl.clear(gl.DEPTH_BUFFER_BIT);
      gl.depthMask(opacity === 1);
      gl.drawArrays(gl.TRIANGLES, 0, corners.length / 3);
    }
    gl.depthMask(true);
  }

  #fitCanvas() {
    const canvas = this.#canvas;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#gl.viewport(0, 0, width, height);
  }

  /** @param {Float32Array} corners */
  #bind(corners) {
    const gl = this.#gl;
    const buffer = this.#buffers.get(corners) ?? gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    if (!this.#buffers.has(corners)) gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STATIC_DRAW);
    this.#buffers.set(corners, buffer);
    gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  }
}

/**
 * Compiles the shaders, and sets the state that never changes.
 * @param {WebGL2RenderingContext} gl
 */
function link(gl) {
  const program = gl.createProgram();
  for (const { type, source } of [{ type: gl.VERTEX_SHADER, source: vertexShader }, { type: gl.FRAGMENT_SHADER, source: fragmentShader }]) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(type));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.bindAttribLocation(program, 0, "corner");
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.enableVertexAttribArray(0);
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  return program;
}
