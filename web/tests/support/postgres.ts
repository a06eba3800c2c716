import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';

export const postgresServer = process.env.PARLOR_TEST_DB;

/** An empty schema in the database that PARLOR_TEST_DB names. */
export function newSchema(): { url: string; drop: () => void } {
  if (!postgresServer) throw new Error('PARLOR_TEST_DB must name a PostgreSQL database');
  const execute = (statement: string) =>
    void execFileSync('psql', ['-qXc', statement, postgresServer], { stdio: 'pipe' });
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  execute(`CREATE SCHEMA ${schema}`);
  const url = new URL(postgresServer);
  url.searchParams.set('search_path', schema);
  return { url: url.href, drop: () => execute(`DROP SCHEMA ${schema} CASCADE`) };
}
