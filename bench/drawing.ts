import { compare, timed, type Row } from './measure.ts';
import { call, connectToServe } from './setup.ts';

/** Building is not timed. No thickness comes twice, so nothing is taken from a cache. */
export async function largeSheet(): Promise<Row> {
  const client = await connectToServe();
  let step = 0;
  const trial = async (columns: number, rows: number): Promise<number> => {
    const at = Array.from({ length: columns * rows }, (_, index) => [
      8 * (index % columns),
      8 * Math.floor(index / columns),
    ]);
    const outline = {
      shape: 'rectangle',
      width: 8 * columns,
      height: 8 * rows,
      center: [4 * columns - 4, 4 * rows - 4],
    };
    const features = [
      { id: 'plate', type: 'extrude', on: 'front', depth: 3 + ++step / 10, profile: [outline] },
      { id: 'holes', type: 'hole', on: 'front', diameter: 5, at },
    ];
    await call(client, 'solidworks_build', { plan: { features } });
    return timed(() => call(client, 'solidworks_preview_drawing'));
  };
  const subject = 'Drawing of a 1,000-hole grille, against 100 holes';
  return compare({
    subject,
    ours: () => trial(40, 25),
    plain: () => trial(10, 10),
    warmUps: 1,
    rounds: 3,
    target: 15,
  }).finally(() => client.close());
}
