import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Exchange } from '../../lib/model/step/exchange.ts';
import { withComponents } from '../../lib/model/step/linked.ts';
import { withPolesMoved } from '../../lib/model/step/spheres.ts';

const file = (...instances) =>
  `ISO-10303-21;\nHEADER;\nENDSEC;\nDATA;\n${instances.join('\n')}\nENDSEC;\nEND-ISO-10303-21;\n`;
/** Four instances from `at`: the definition is the first, and its shape the third. */
const product = (at, shape = 'SHAPE_REPRESENTATION') =>
  `#${at}=PRODUCT_DEFINITION('screw #4; M3','',$,$); #${at + 1}=PRODUCT_DEFINITION_SHAPE('','',#${at});
   #${at + 2}=${shape}('',(),$); #${at + 3}=SHAPE_DEFINITION_REPRESENTATION(#${at + 1},#${at + 2});`;
const assembly = (shape) =>
  file(
    product(1),
    product(5, shape),
    "#9=NEXT_ASSEMBLY_USAGE_OCCURRENCE('','','',#1,#5,$); /* it's placed by #10 */",
    "#10=(REPRESENTATION_RELATIONSHIP('','',#7,#3)REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION($));",
    "#11=DOCUMENT_FILE('screw.stp','','',$,'',''); #12=APPLIED_DOCUMENT_REFERENCE(#11,'',(#5));",
  );

test('a component takes the place of its stand-in, and its text is left alone', async () => {
  const whole = await withComponents(assembly(), async (name) => (name === 'screw.stp' ? file(product(1)) : ''));
  assert.match(whole, /OCCURRENCE\('','','',#1,#13,/);
  assert.match(whole, /RELATIONSHIP\('','',#15,#3\)/);
  assert.match(whole, /#13=PRODUCT_DEFINITION\('screw #4; M3'/);
  assert.doesNotMatch(whole, /screw\.stp/);
});

test('a component that has its shape here is not looked for', async () => {
  assert.equal(await withComponents(assembly('ADVANCED_BREP_SHAPE_REPRESENTATION'), assert.fail), undefined);
});

test("a component keeps the assembly's name for it", async () => {
  const named = (text, at, name) =>
    text.replace(
      `#${at}=PRODUCT_DEFINITION('screw #4; M3','',$`,
      `#90=PRODUCT('${name}','${name}','',()); #91=PRODUCT_DEFINITION_FORMATION('','',#90); #${at}=PRODUCT_DEFINITION('','',#91`,
    );
  const whole = await withComponents(named(assembly(), 5, 'screw M3'), async () =>
    named(file(product(1)), 1, 'MASTER'),
  );
  assert.doesNotMatch(whole, /MASTER/);
});

test("a sphere's poles are moved, and its centre is kept, unless curves are drawn in its coordinates", () => {
  const sphere = "#1=CARTESIAN_POINT('',(1.,2.,3.)); #2=AXIS2_PLACEMENT_3D('',#1,$,$); #3=SPHERICAL_SURFACE('',#2,5.);";
  const surface = new Exchange(withPolesMoved(file(sphere))).instances.get(3);
  const [center, axis, across] = [1, 2, 3].map((field) => surface.at(1).at(field).fields()[1]);
  assert.deepEqual([center, surface.fields()[2], axis.includes(0)], [[1, 2, 3], 5, false]);
  assert.ok(Math.abs(axis.reduce((sum, each, index) => sum + each * across[index], 0)) < 1e-12);
  assert.equal(withPolesMoved(file(sphere, "#4=PCURVE('',#3,$);")), undefined);
});
