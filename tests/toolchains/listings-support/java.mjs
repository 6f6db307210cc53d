// Compiles and runs one file of Java.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** What `source` prints. Its first class has `main`. Each call starts a compiler, so make few. */
export function runJava(source, input = '') {
  const folder = mkdtempSync(join(tmpdir(), 'dfs-lab-java-'));
  try {
    const file = join(folder, 'Main.java');
    writeFileSync(file, source);
    const options = ['-Xss256m', '-Dfile.encoding=UTF-8', '-XX:TieredStopAtLevel=1'];
    return execFileSync('java', [...options, file], {
      input,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
