// Fails if the page names a sentence that does not exist, or if web.toml holds one that the page never uses.
// Ids must therefore stand in the source as whole literals.
import console from 'node:console';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import process from 'node:process';
import { parse } from 'smol-toml';

const internal = join(import.meta.dirname, '../../internal');
const english = readdirSync(internal, { recursive: true }).filter((file) => /text.en.\w+\.toml$/.test(file));
const source = join(import.meta.dirname, '../src');

function idsIn(prefix, entry) {
  if (typeof entry === 'string' || 'other' in entry) return [prefix];
  return Object.entries(entry).flatMap(([key, inner]) => idsIn(`${prefix}.${key}`, inner));
}

const areas = english.map((file) => basename(file, '.toml'));
const known = new Set(
  english.flatMap((file) =>
    idsIn(basename(file, '.toml'), parse(readFileSync(join(internal, file), 'utf8'))),
  ),
);

const problems = [];
const used = new Set();
for (const file of readdirSync(source, { recursive: true }).filter((name) =>
  /(?<!\.test)\.tsx?$/.test(name),
)) {
  const code = readFileSync(join(source, file), 'utf8');
  for (const [, call, id, area] of code.matchAll(/(\bt\(\s*)?['"](([a-z]+)\.[\w.-]+)['"]/g)) {
    if (!call && !areas.includes(area)) continue;
    used.add(id);
    if (!known.has(id)) problems.push(`src/${file}: no sentence has the id ${id}`);
  }
  if (/\bt\(\s*`/.test(code))
    problems.push(`src/${file}: an id is built from parts, so it cannot be checked`);
}
for (const id of known) {
  if (id.startsWith('web.') && !used.has(id)) problems.push(`web.toml: the page never uses ${id}`);
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
