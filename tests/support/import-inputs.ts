import initialise from '@sqlite.org/sqlite-wasm';
import { strToU8, zipSync } from 'fflate';
import { importFiles } from '../../src/core/datasets/import.ts';
import { importOptionsSchema } from '../../src/core/datasets/options.ts';
import { createJob } from '../../src/core/job.ts';

export const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);

export const zipOf = (files, options = {}) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])), options);

/** Its directory says that it unpacks to 4 GB. */
export function zipBomb() {
  const zip = Buffer.from(zipOf({ 'A.java': 'class A {}' }));
  zip.writeUInt32LE(4e9, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

/** A method that differs for each number. */
export const method = (number, name = `times${number}`) => `int ${name}(int x) {\n    return x * ${number};\n}`;

export const javaFile = (number) => `class C${number} {\n${method(number)}\n}\n`;

/** Imports files that are given as contents by path, or as inputs. */
export function importOf(files, options = {}, { job = createJob(), ...circumstances } = {}) {
  const inputs = Array.isArray(files)
    ? files
    : Object.entries(files).map(([path, content]) => ({ path, blob: new Blob([content]) }));
  return importFiles(inputs, importOptionsSchema.parse(options), {}, job, circumstances);
}

export const idsOf = ({ dataset }) => dataset.fragments.map(({ id }) => id);

/** Each listed pair as [id, id, label], followed by its type where it has one. */
export const pairsOf = ({ dataset: { fragments, pairs } }) =>
  Array.from(pairs.a, (a, row) => [
    fragments[a].id,
    fragments[pairs.b[row]].id,
    pairs.label[row],
    ...(pairs.type[row] ? [pairs.typeNames[pairs.type[row]]] : []),
  ]);

export const fateOf = ({ report }, path) => report.files.find((file) => file.path === path);

/** FEMPDataset's schema. Pair n joins methods 2n-1 and 2n; odd pairs are equivalent, and the last is not judged. */
export async function fempDatabase(pairs, paddingBytes = 0) {
  const { oo1, capi } = await initialise();
  const database = new oo1.DB();
  database.exec(`
    create table methods (signature string, name string, rtext blob, Target_ESTest blob, id integer primary key);
    create table pairs (leftMethodID int, rightMethodID int, id integer primary key);
    create table verifiedpairs (pairid integer, consensus integer, reason blob);`);
  for (let id = 1; id <= 2 * pairs; id++) {
    const bind = [bytesOf(method(id)), paddingBytes, id];
    database.exec({ sql: "insert into methods values ('int(int)', 'times', ?, zeroblob(?), ?)", bind });
  }
  for (let id = 1; id <= pairs; id++) {
    database.exec(`insert into pairs values (${2 * id - 1}, ${2 * id}, ${id})`);
    if (id < pairs) database.exec(`insert into verifiedpairs values (${id}, ${id % 2}, null)`);
  }
  return capi.sqlite3_js_db_export(database);
}
