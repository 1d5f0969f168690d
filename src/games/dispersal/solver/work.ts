/** Work is a count, not a time, so that a plan is the same on every machine. planner.ts says what each step costs. */
export const WORK = { full: 2e7, brief: 1.8e6 };
