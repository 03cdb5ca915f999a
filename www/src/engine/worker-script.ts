// The entry of the worker that goes with the element into a host's bundle.

import { serveCommands } from './worker';

serveCommands();
