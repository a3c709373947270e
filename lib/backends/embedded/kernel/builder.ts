import { createHash } from 'node:crypto';
import type { ReportProgress } from '../../../core/progress.ts';
import { applyStep } from '../../../model/build.ts';
import type { FeatureReport, Memos } from '../../../model/geometry.ts';
import type { Operation } from '../../../model/operation.ts';
import { usesOf } from '../../../model/uses.ts';
import type { Step } from '../../../plan/plan.ts';
import type { Uses } from '../../../plan/tree-edits.ts';
import { KernelPart } from './part.ts';
import { EMPTY, type State } from './state.ts';

const STATES_KEPT = 256;
/** Finished parts are kept apart, or the features of a large assembly's last parts would push out its first. */
const PARTS_KEPT = 4096;

interface Built {
  state: State;
  features: FeatureReport[];
  memos: Memos;
  uses: Uses;
}

const NOTHING: Built = { state: EMPTY, features: [], memos: new Map(), uses: {} };

/** One key per step, which stands for that feature and all before it. */
function keysOf(steps: readonly Step[]): string[] {
  let key = '';
  return steps.map(
    ({ feature }) => (key = createHash('sha256').update(key).update(JSON.stringify(feature)).digest('base64')),
  );
}

/** Notes what the latest feature was placed by. */
class WatchedPart extends KernelPart {
  used: string[][] = [];

  override apply(operation: Operation): ReturnType<KernelPart['apply']> {
    this.used = usesOf(operation);
    return super.apply(operation);
  }
}

/** The map is in order of use, oldest first. */
function keep(cache: Map<string, Built>, most: number, key: string, built: Built): Built {
  cache.delete(key);
  cache.set(key, built);
  if (cache.size > most) cache.delete(cache.keys().next().value!);
  return built;
}

/** Builds parts, starting from the longest run of leading steps that it has built before. */
export class Builder {
  private readonly states = new Map<string, Built>();
  private readonly parts = new Map<string, Built>();
  private readonly report: ReportProgress;

  constructor(report: ReportProgress) {
    this.report = report;
  }

  build(all: readonly Step[]): Built & { part: KernelPart } {
    const steps = all.filter(({ feature }) => !feature.suppressed);
    const keys = keysOf(steps);
    const recall = (key: string): Built | undefined => this.parts.get(key) ?? this.states.get(key);
    const known = keys.findLastIndex(recall);
    let built = known < 0 ? NOTHING : keep(this.states, STATES_KEPT, keys[known]!, recall(keys[known]!)!);
    const part = new WatchedPart(built.state);
    for (let index = known + 1; index < steps.length; index++) {
      const step = steps[index]!;
      this.report({ done: index, total: steps.length, message: `${step.feature.type} ${step.feature.id}` });
      const memos = new Map(built.memos);
      const features = [...built.features, applyStep(part, step, memos)];
      built = keep(this.states, STATES_KEPT, keys[index]!, {
        state: part.state,
        features,
        memos,
        uses: { ...built.uses, [step.feature.id]: part.used },
      });
    }
    return { ...keep(this.parts, PARTS_KEPT, keys.at(-1) ?? '', built), part };
  }
}
