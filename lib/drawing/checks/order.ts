const CHECKS = ['model', 'schema', 'engineering', 'coverage', 'layout'] as const;
const MOST_PROBLEMS = 12;

export type CheckName = (typeof CHECKS)[number];

export interface DrawingCheck {
  name: CheckName;
  status: 'passed' | 'failed' | 'not_run';
  problems?: string[];
}

/** Those before `last` have passed, and those after it have not been run. */
export const checksUpTo = (last: CheckName, problems: string[]): DrawingCheck[] =>
  CHECKS.map((name, index) => {
    if (name === last && problems.length > 0)
      return { name, status: 'failed', problems: problems.slice(0, MOST_PROBLEMS) };
    return { name, status: index <= CHECKS.indexOf(last) ? 'passed' : 'not_run' };
  });
