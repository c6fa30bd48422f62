import { COMMANDS } from '../../src/cli/commands.js';

COMMANDS.machine ??= () => import('../../src/cli/commands/machine.js');
