import { assembliesConform } from '../../assembly/conformance.ts';
import { solidworksBox } from '../../solidworks/harness.ts';

assembliesConform('assemblies on a Chinese stand-in that takes every open sense the other way', async () => {
  const box = await solidworksBox();
  box.windows.start({ language: 'chinese', contrary: true });
  return box;
});
