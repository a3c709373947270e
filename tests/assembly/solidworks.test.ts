import { solidworksBox } from '../solidworks/harness.ts';
import { assembliesConform } from './conformance.ts';

assembliesConform('assemblies on the stand-in', async () => {
  const box = await solidworksBox();
  box.windows.start();
  return box;
});
