import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withComponents } from '../../lib/model/step/linked.ts';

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
