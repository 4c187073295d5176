export const NO_DATA = { measure: 'Public data sets', ours: 'skipped: set CLONESCOPE_DATA' };

export const inSeconds = (seconds) => `${seconds.toFixed(2)} s`;
