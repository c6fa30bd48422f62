import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileScanner, SCANNER_FOLDERS } from './scanners.js';

for (const folder of SCANNER_FOLDERS)
  writeFileSync(join(folder, 'scan.generated.ts'), compileScanner(folder));
