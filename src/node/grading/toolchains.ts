// Finds the compilers and interpreters that the instructor's shell would run, and the folders that they need.

import { execFile } from 'node:child_process';
import { existsSync, lstatSync, readlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { findCommand, isWithin, realPathOf } from './paths.js';

/** A makefile or a script may call these, though the assignment does not name them. */
const USUAL_COMMANDS = ['python3', 'python', 'node', 'java', 'javac', 'cc', 'gcc', 'c++', 'g++', 'make'];
/** These put a shim on PATH, which chooses a version by the folder and the environment. Each has a `which`. */
const VERSION_MANAGER = /^(.*\/\.?(pyenv|rbenv|nodenv|jenv|goenv|asdf|mise|volta|cargo))\/(?:shims|bin)\/[^/]+$/;
const ANSWER_LIMIT_MS = 20_000;

export interface Tool {
  readonly name: string;
  /** The assignment names this command. */
  readonly isNamed: boolean;
  /** The program itself, which is not the file on PATH where that is a version manager's shim. */
  readonly path: string;
  readonly isBehindShim: boolean;
}

/** What a program of the instructor's prints on both its streams, or `undefined` if it fails. */
export function outputOf(file: string, args: readonly string[]): Promise<string | undefined> {
  return new Promise((done) => {
    const child = execFile(file, args, { timeout: ANSWER_LIMIT_MS }, (error, out, errors) =>
      done(error ? undefined : out + errors),
    );
    child.stdin?.end();
  });
}

async function programBehind(shim: string): Promise<string | undefined> {
  const [, root, owner] = VERSION_MANAGER.exec(shim) ?? [];
  if (!root || !owner) return undefined;
  const manager = owner === 'cargo' ? 'rustup' : owner;
  const command = findCommand(join(root, 'bin', manager)) ?? findCommand(manager);
  const path = command && (await outputOf(command, ['which', basename(shim)]))?.split('\n')[0];
  return path && isAbsolute(path) && existsSync(path) ? path : undefined;
}

async function toolNamed(name: string, isNamed: boolean): Promise<Tool[]> {
  const found = findCommand(name);
  if (!found) return [];
  const behind = isAbsolute(name) ? undefined : await programBehind(found);
  // A shim of a usual command with nothing behind it, such as pyenv's `python` for a system that has only python3.
  if (!behind && !isNamed && VERSION_MANAGER.test(found)) return [];
  return [{ name, isNamed, path: behind ?? found, isBehindShim: behind !== undefined }];
}

/** The named commands and the usual ones, as far as this machine has them. */
export async function findTools(named: readonly string[]): Promise<Tool[]> {
  const names = [...new Set([...named, ...USUAL_COMMANDS, ...(named.includes('cargo') ? ['rustc'] : [])])];
  return (await Promise.all(names.map((name) => toolNamed(name, named.includes(name))))).flat();
}

/** A file, and each that its links lead through. */
function linksFrom(path: string): string[] {
  if (!lstatSync(path).isSymbolicLink()) return [path];
  return [path, ...linksFrom(resolve(realPathOf(dirname(path)), readlinkSync(path)))];
}

/** A toolchain is the folder above its `bin`. Where that folder holds private things too, only the one file is. */
function installationOf(file: string, privatePaths: readonly string[]): string {
  const folder = dirname(dirname(file));
  const shared = [homedir(), join(homedir(), '.local'), join(homedir(), '.cargo')].map(realPathOf);
  const isShared = [...shared, ...privatePaths].some((path) => isWithin(path, realPathOf(folder)));
  return /^(?:s?bin|shims)$/.test(basename(dirname(file))) && !isShared ? folder : file;
}

/** The files and folders that a tool needs. `privatePaths` are real paths, none of which may be among them. */
export function placesOf({ path }: Tool, privatePaths: readonly string[]): string[] {
  return linksFrom(path).map((file) => installationOf(file, privatePaths));
}
