// Animation, for those who have not asked to be spared it.

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Calls a function before each frame, until a signal ends.
 * @param {(seconds: number) => void} tick This is told how long the last frame took.
 * @param {AbortSignal} signal
 */
export function onFrames(tick, signal) {
  const longest = 0.1; // A tab that was hidden does not catch up.
  let before = performance.now();
  const frame = (/** @type {number} */ now) => {
    if (signal.aborted) return;
    tick(Math.min(Math.max(now - before, 0) / 1000, longest));
    before = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

/**
 * Returns a value that has moved some of the way to its target.
 * @param {number} value
 * @param {number} target
 * @param {number} seconds
 */
export function eased(value, target, seconds) {
  if (prefersStillness() || Math.abs(target - value) < 0.001) return target;
  return target + (value - target) * Math.exp(-16 * seconds);
}
