/** Latin letters, arrows, box drawing and shapes: one cell each, with no need to measure. That saves 1 ms a frame. */
export const SINGLE_WIDTH = /^[ -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc\u2605\u2606]*$/;
