import { COMMANDS } from '../../src/cli/commands.js';

COMMANDS.machine ??= () => import('../../src/cli/commands/machine.js');
COMMANDS.lwp ??= () => import('../../src/cli/commands/lwp.js');
