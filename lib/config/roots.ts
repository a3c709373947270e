import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { Failure } from '../core/failure.ts';
import type { Config } from './config.ts';
import { homeFolder, hostFolders } from './home.ts';
import { isInside, realPath } from './real-path.ts';
import { shareOf, windowsPathFault, withoutNamespace } from './windows-path.ts';

export type Access = 'read' | 'write';

const WINDOWS = process.platform === 'win32';
const UNIX_SYSTEM = '/bin /boot /dev /etc /lib /lib64 /proc /sbin /sys /usr /System /Library /Applications'.split(' ');
/** These hold projects further down, but are too broad themselves. */
const UNIX_BROAD = '/home /media /mnt /opt /srv /usr/src /var /Users /Volumes'.split(' ');

function realPaths(paths: (string | undefined)[]): string[] {
  return paths.flatMap((path) => (path && realPath(resolve(path))) || []);
}

/** A drive root, the home folder or a system folder: a working directory by accident, never a root by default. */
function isTooBroad(folder: string): boolean {
  if (dirname(folder) === folder || realPaths([homedir()]).some((home) => isInside(folder, home))) return true;
  const { SystemRoot, ProgramFiles, ProgramData, 'ProgramFiles(x86)': programFiles32 } = process.env;
  if (!WINDOWS && realPaths(UNIX_BROAD).includes(folder)) return true;
  // Containers keep their project in /usr/src.
  if (!WINDOWS && isInside('/usr/src', folder)) return false;
  const system = WINDOWS ? [SystemRoot, ProgramFiles, programFiles32, ProgramData] : UNIX_SYSTEM;
  return realPaths(system).some((each) => isInside(each, folder));
}

/** The folders that one chat may touch. Every path that is read or written goes through `resolve`. */
export class Roots {
  readonly writable: string[];
  private readonly readable: string[];
  private readonly config: Config;
  private readonly cwd: string;
  /** Where relative paths start, and the folder that a new document counts as made in. */
  readonly base: string;

  constructor(config: Config, cwd: string) {
    this.config = config;
    this.cwd = cwd;
    const here = realPath(cwd) ?? cwd;
    const byDefault = config.allowedRoots.length === 0;
    this.writable = byDefault ? [here].filter((folder) => !isTooBroad(folder)) : realPaths(config.allowedRoots);
    this.readable = [...this.writable, ...realPaths(config.readRoots)];
    this.base = this.holds(here) ? here : (this.writable[0] ?? here);
  }

  /** Roots that hold one folder and nothing else. */
  only(folder: string): Roots {
    return new Roots({ ...this.config, allowedRoots: [folder], readRoots: [] }, folder);
  }

  /** Whether a real path lies in a writable root. */
  holds(path: string): boolean {
    return this.writable.some((root) => isInside(root, path));
  }

  /** Whether a real path that was stored earlier still is one, inside the roots. */
  canRead(path: string): boolean {
    return this.readable.some((root) => isInside(root, path)) && realPath(path) === path;
  }

  /** The real, absolute path that `given` leads to. Throws unless that is inside the roots. */
  resolve(given: string, access: Access): string {
    const real = realPath(this.absolute(given));
    if (real === null)
      throw this.outside(given, 'cannot be followed: a link in it leads nowhere, or a folder is closed');
    if (!(access === 'write' ? this.writable : this.readable).some((root) => isInside(root, real))) {
      throw this.outside(given, `leads outside the folders that may be ${access === 'write' ? 'written' : 'read'}`);
    }
    if (access === 'write' && this.isProtected(real)) {
      throw this.outside(given, 'belongs to the state or configuration of this plugin or its host');
    }
    return real;
  }

  private absolute(given: string): string {
    // eslint-disable-next-line no-control-regex -- a stray backslash escape in JSON is the usual cause
    if (/[\u0000-\u001f]/.test(given)) throw this.outside(given, 'holds a control character; use / between folders');
    const path = (WINDOWS ? withoutNamespace(given) : given).replace(/^~(?=[\\/])/, homedir);
    const fault = WINDOWS ? windowsPathFault(path) : undefined;
    if (fault) throw this.outside(given, `is not a plain file path: ${fault}`);
    const absolute = resolve(this.base, path);
    // Merely looking at a share sends the user's credentials to its host, so an unlisted one is refused unseen.
    const share = WINDOWS ? shareOf(absolute) : undefined;
    const listed = [...this.readable, ...this.config.allowedRoots, ...this.config.readRoots];
    if (share && !listed.some((root) => shareOf(root) === share)) throw this.outside(given, 'is on an unlisted share');
    return absolute;
  }

  private isProtected(path: string): boolean {
    const { file, auditLog } = this.config;
    return realPaths([homeFolder(), ...hostFolders(), file, auditLog]).some((each) => isInside(each, path));
  }

  private outside(given: string, reason: string): Failure {
    const none = this.writable.length === 0 && this.config.allowedRoots.length === 0;
    const next = none
      ? `${this.cwd} is too broad to be a root by default. Work in a project folder, or set allowedRoots (--root).`
      : undefined;
    const message = `The path ${JSON.stringify(given)} ${reason}.`;
    return new Failure('PATH_OUTSIDE_ALLOWED_ROOTS', message, { roots: this.writable, next });
  }
}
