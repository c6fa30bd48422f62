import { COMMANDS } from '../../src/cli/commands.js';

COMMANDS.lwp ??= () => import('../../src/cli/commands/lwp.js');
