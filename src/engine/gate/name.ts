/** The build's content security policy covers every worker but the one of this name. */
export const GATE_NAME = 'network-gate';
