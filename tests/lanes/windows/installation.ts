import assert from 'node:assert/strict';
import { copyFileSync, cpSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CONSTANTS, INTERFACES } from '../../../lib/backends/solidworks/api/index.ts';
import { API, ENUMS } from '../api/tables.ts';
import { ROOT } from '../support.ts';
import { NODE_EXE } from './wine.ts';

export const folderOf = (year) => `C:\\Program Files\\SOLIDWORKS Corp\\SOLIDWORKS ${year}`;
export const TEMPLATE = 'C:\\ProgramData\\SolidWorks\\模板\\Teil.prtdot';

/** An installation whose SLDWORKS.exe is Node, and runs `program` of `guest/` when it is started with `/r`. */
export async function installSolidWorks(windows, program, { year = 2025, registered = true } = {}) {
  const executable = `${folderOf(year)}\\SLDWORKS.exe`;
  mkdirSync(windows.unix(folderOf(year)), { recursive: true });
  copyFileSync(windows.unix(NODE_EXE), windows.unix(executable));
  // Node takes `/r` for the script C:\r.js.
  windows.writeFile('C:\\r.js', `import(${JSON.stringify(`file:///${await windows.guest(program)}`)});`);
  windows.writeFile(TEMPLATE, 'template');

  const key = `SOFTWARE\\SolidWorks\\SOLIDWORKS ${year}`;
  const clsid = `{00000000-0000-0000-0000-00000000${year}}`;
  await windows.setRegistry({
    [`HKEY_LOCAL_MACHINE\\${key}\\Setup`]: { 'SolidWorks Folder': `${folderOf(year)}\\` },
    [`HKEY_CURRENT_USER\\${key}\\Document Templates`]: { 'Default Part template': TEMPLATE },
    [`HKEY_CLASSES_ROOT\\SldWorks.Application.${year - 1992}\\CLSID`]: { '': clsid },
    [`HKEY_CLASSES_ROOT\\CLSID\\${clsid}\\LocalServer32`]: registered ? { '': executable } : {},
  });
}

const VARTYPES = {
  short: 2,
  int: 3,
  float: 4,
  double: 5,
  string: 8,
  dispatch: 9,
  bool: 11,
  variant: 12,
  unknown: 13,
  void: 24,
};

/** The libraries come from the API's tables, not from our declarations, so that `doctor` compares two sources. */
async function writeTypeLibraries(windows, folder) {
  const typeOf = ({ type, com, dir = 'in' }) => ({
    vt: VARTYPES[com ?? type] ?? VARTYPES.dispatch,
    byRef: dir !== 'in',
  });
  const membersOf = (name) =>
    Object.entries(API[name].members).map(([member, { dispid, params, returns }]) => ({
      ...{ name: member, dispid },
      ...{ parameters: params.map(typeOf), returns: typeOf(returns) },
    }));
  const byName = (declared, get, isIn) =>
    Object.fromEntries(Object.keys(declared).flatMap((name) => (isIn(name) ? [[name, get(name)]] : [])));
  const interfacesOf = (library) => byName(INTERFACES, membersOf, (name) => API[name].library === library);
  const enums = (ofMotion) =>
    byName(
      CONSTANTS,
      (name) => ENUMS[name],
      (name) => name.startsWith('swMotion') === ofMotion,
    );
  const libraries = {
    [`${folder}\\sldworks.tlb`]: { interfaces: interfacesOf('sldworks') },
    [`${folder}\\swconst.tlb`]: { enums: enums(false) },
    [`${folder}\\swmotionstudy.tlb`]: { interfaces: interfacesOf('swmotionstudy'), enums: enums(true) },
  };
  windows.writeFile('C:\\libraries.json', JSON.stringify(libraries));
  const { exitCode, stderr } = await windows.runNode([await windows.guest('write-type-library'), 'C:\\libraries.json']);
  assert.equal(exitCode, 0, stderr);
}

/** Installs the stand-in as SolidWorks. `options` hold for each later start, until `setOptions` is called. */
export async function installStandIn(windows, { year = 2025, ...options } = {}) {
  const kernel = 'node_modules/replicad-opencascadejs';
  cpSync(join(ROOT, kernel), join(windows.unix('C:\\guest'), kernel), { recursive: true });
  const setOptions = (given) =>
    windows.writeFile('C:\\stand-in.json', JSON.stringify({ year, template: TEMPLATE, ...given }));
  setOptions(options);
  await installSolidWorks(windows, 'solidworks', { year });
  await writeTypeLibraries(windows, folderOf(year));
  return {
    setOptions,
    /** At the next extrusion: `{refusals: [hresult]}`, `{dialog: {title, text}}` or `{hang: true}`. */
    setFault(fault) {
      rmSync(windows.unix('C:\\fault-reached'), { force: true });
      windows.writeFile('C:\\fault.json', JSON.stringify(fault));
    },
    isFaultReached: () => existsSync(windows.unix('C:\\fault-reached')) && !existsSync(windows.unix('C:\\fault.json')),
  };
}
