import { compare, timed, type Row } from './measure.ts';
import { call, connectToServe } from './setup.ts';

const KINDS = 10;

const face = (component: string, selector: object): object => ({ component, face: selector });

/** Ten plates and ten pins. Each plate stands by itself, turned its own way, and has a pin mated into its bore. */
function crowd(instances: number, height: number): object {
  const solid = (depth: number, profile: object[]): object => ({
    features: [{ id: 'body', type: 'extrude', on: 'top', depth, profile }],
  });
  const parts = Array.from({ length: KINDS }, (_, kind) => {
    const [bore, outline] = [
      { shape: 'circle', diameter: 5 + kind },
      { shape: 'polygon', sides: 4 + kind, across_flats: 24 },
    ];
    return [
      [`plate${kind}`, solid(height, [outline, bore])],
      [`pin${kind}`, solid(2 * height, [bore])],
    ];
  });
  const units = Array.from({ length: instances / 2 }, (_, index) => {
    const [plate, pin, kind] = [`plate-${index}`, `pin-${index}`, index % KINDS];
    const place = {
      at: [(index % 25) * 30, 0, Math.floor(index / 25) * 30],
      rotate: { about: 'y', angle: (index * 37) % 360 },
    };
    const round = { kind: 'cylinder' };
    return {
      components: [
        { id: plate, part: `plate${kind}`, fixed: true, ...place },
        { id: pin, part: `pin${kind}` },
      ],
      mates: [
        { id: `in-${index}`, type: 'concentric', a: face(plate, round), b: face(pin, round) },
        {
          id: `on-${index}`,
          type: 'coincident',
          align: 'same',
          a: face(plate, { facing: '-y' }),
          b: face(pin, { facing: '-y' }),
        },
      ],
    };
  });
  return {
    kind: 'assembly',
    parts: Object.fromEntries(parts.flat()),
    components: units.flatMap(({ components }) => components),
    mates: units.flatMap(({ mates }) => mates),
  };
}

export async function largeAssembly(): Promise<Row> {
  const client = await connectToServe();
  let step = 0;
  // No height comes twice, so no part is taken from the cache.
  const trial = (instances: number): Promise<number> =>
    timed(async () => {
      await call(client, 'solidworks_build', { plan: crowd(instances, 8 + ++step / 10) });
      await call(client, 'solidworks_interference_check');
    });
  const subject = '1,000 instances of 20 parts built and checked, against 100';
  return compare({
    subject,
    ours: () => trial(1000),
    plain: () => trial(100),
    warmUps: 1,
    rounds: 3,
    target: 15,
  }).finally(() => client.close());
}
