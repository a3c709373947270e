import { compose, IDENTITY, type Transform } from '../core/transform.ts';
import { rounded } from '../model/show.ts';
import { colorText } from '../plan/settings.ts';
import { measureMates } from './mates/measure.ts';
import { levelsOf } from './report.ts';
import type { Structure } from './structure.ts';

type Row = Record<string, unknown>;

/** The axes are left out where they are the assembly's own. */
function placeOf({ origin, x, y, z }: Transform): Row {
  const [at, ...axes] = [origin, x, y, z].map((vector) => vector.map(rounded));
  const isTurned = axes.some((axis, index) => axis[index] !== 1);
  return { at_mm: at, ...(isTurned && { axes: { x: axes[0], y: axes[1], z: axes[2] } }) };
}

/** Every component, each before those inside it, and placed in the top assembly's frame. */
export function componentRows({ definitions, root }: Structure): Row[] {
  const rowsIn = (index: number, prefix: string, frame: Transform): Row[] => {
    const parent = definitions[index]!;
    return (parent.kind === 'assembly' ? parent.components : []).flatMap(
      ({ id, definition, transform, fixed, color, copy }) => {
        const path = prefix + id;
        if (definition === null) return { path, suppressed: true };
        const { kind, name, file, configuration, parameters } = definitions[definition]!;
        const place = compose(frame, transform);
        const how = {
          fixed: fixed || undefined,
          copy_of: copy && prefix + copy.seed,
          color: color && colorText(color),
        };
        const row = {
          path,
          [kind]: name,
          file: file ?? undefined,
          configuration,
          parameters,
          ...placeOf(place),
          ...how,
        };
        return [row, ...rowsIn(definition, `${path}/`, place)];
      },
    );
  };
  return rowsIn(root, '', IDENTITY);
}

/** Every mate, with how far it is from holding. Those of a sub-assembly are listed once, under its first instance. */
export function mateRows(structure: Structure): Row[] {
  return [...levelsOf(structure)].flatMap(([level, prefix]) => {
    const readings = measureMates(level);
    const own = level.mates.map(({ id, type, ends, align, value }, index) => ({
      ...readings[index],
      id: prefix + id,
      type,
      components: ends.map(({ component, reference }) => component && prefix + (reference?.component ?? component)),
      align,
      value,
    }));
    const others = (level.otherMates ?? []).map((mate) => ({
      ...mate,
      id: prefix + mate.id,
      holds: mate.fault ? false : null,
    }));
    return [...own, ...others];
  });
}
